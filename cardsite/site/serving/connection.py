"""uvicorn's HTTP connection, with the bounds that it lacks."""

from asyncio import Transport
from typing import Any

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cardsite.site.serving import callers

LARGEST_HEAD = 2**17  # Bytes of request line and headers.
MOST_HEADERS = 100
MOST_PIPELINED = 32


class Connection(HttpToolsProtocol):
    """Gives each request its `Caller`, as `scope["state"]["caller"]`."""

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.parser = UpgradeDecliningParser(self)
        self.caller = callers.welcome(transport)
        self.app_state = {"caller": self.caller}
        self.head_size = 0

    def connection_lost(self, exc: Exception | None) -> None:
        callers.connected.discard(self.caller)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self.head_size += len(data)
        super().data_received(data)
        if (
            self.head_size > LARGEST_HEAD
            or len(self.headers or ()) > MOST_HEADERS
            or len(self.pipeline) > MOST_PIPELINED
        ):
            self.caller.drop()

    def on_headers_complete(self) -> None:
        self.head_size = 0
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.head_size = 0  # What follows the last piece counts as headers.
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()


class UpgradeDecliningParser(HttpRequestParser):
    """Reads a request that offers an upgrade as if it did not.

    Java's client offers HTTP/2 with each call, and httptools would take the
    body that follows for the start of the new protocol.
    """

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self.connection = connection
        self.set_dangerous_leniencies(lenient_data_after_close=True)

    def feed_data(self, data: Any) -> None:
        while data:
            try:
                return super().feed_data(data)
            except HttpParserUpgrade as upgrade:
                if self.get_method() == b"CONNECT":
                    return self.connection.send_400_response("Not a proxy.")
                data = self._plain_head() + data[upgrade.args[0] :]
        return None

    def _plain_head(self) -> bytes:
        request = self.connection
        lines = [b"%s %s HTTP/1.1" % (self.get_method(), request.url)]
        lines += [b": ".join(h) for h in request.headers if h[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])
