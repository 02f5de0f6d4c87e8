"""The event loop's half of a request: all that waits for the caller."""

import logging
from asyncio import timeout
from contextlib import closing, suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from cardsite.refusals import Unavailable
from cardsite.site.bodies import largest_body
from cardsite.site.serving.call import Answer, Call
from cardsite.site.serving.callers import Caller
from cardsite.site.serving.environ import environ_of
from cardsite.site.serving.spool import PIECE, Spool
from cardsite.site.serving.threads import Pool

DISK_FULL = b"The server's disk is full. Try again shortly."
NO_ROOM = Answer(
    Unavailable.status,
    [
        (b"retry-after", b"%d" % Unavailable.retry_after),
        (b"content-length", b"%d" % len(DISK_FULL)),
    ],
    DISK_FULL,
)

logger = logging.getLogger(__name__)


class Bridge:
    """An ASGI application that runs a WSGI one on whole requests."""

    def __init__(self, application: WSGIApplication) -> None:
        self.application, self.pool = application, Pool()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        caller: Caller = scope["state"]["caller"]
        try:
            answer = await self._answer(environ_of(scope), caller, receive)
            await _send_answer(answer, caller, send)
        except ConnectionError:
            caller.drop()
            await _until_disconnected(receive)
        finally:
            caller.held = 0

    async def _answer(
        self, environ: WSGIEnvironment, caller: Caller, receive: Any
    ) -> Answer:
        with _file_for_body(environ) as body:
            try:
                await _receive_body(environ, body, caller, receive)
            except ConnectionError:
                raise
            except OSError as error:
                logger.error("An upload could not be stored: %s", error)
                return NO_ROOM
            caller.stop_clock()
            call = Call(self.application, environ, caller)
            self.pool.jobs.put(call.run)
            return await call.answer


def _file_for_body(environ: WSGIEnvironment) -> IO[bytes]:
    is_chunked = "HTTP_TRANSFER_ENCODING" in environ
    if is_chunked or int(environ.get("CONTENT_LENGTH", 0)) > PIECE:
        return SpooledTemporaryFile(PIECE)
    return BytesIO()


async def _receive_body(
    environ: WSGIEnvironment, body: IO[bytes], caller: Caller, receive: Any
) -> None:
    """Read it all, or only enough for Django to refuse it by its length."""
    environ["wsgi.input"] = body
    is_chunked = environ.pop("HTTP_TRANSFER_ENCODING", None)
    declared = int(environ.get("CONTENT_LENGTH", 0))
    if not (is_chunked or declared):
        return
    limit = largest_body(environ.get("CONTENT_TYPE", ""), environ["PATH_INFO"])
    caller.start_clock()
    has_more = declared <= limit
    while has_more and caller.held <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        caller.held += body.write(message["body"])
        caller.credit(len(message["body"]))
        has_more = message["more_body"]
    environ["CONTENT_LENGTH"] = str(declared or caller.held)
    body.seek(0)


async def _send_answer(answer: Answer, caller: Caller, send: Any) -> None:
    status, headers, body = answer
    head = {"type": "http.response.start", "status": status}
    if isinstance(body, bytes):
        await _send(head | {"headers": headers}, caller, send)
        return await _send(_piece(body, is_last=True), caller, send)
    with suppress(OSError), closing(body):
        await _send(head | {"headers": headers}, caller, send)
        return await _send_spool(body, caller, send)
    raise ConnectionError


async def _send_spool(spool: Spool, caller: Caller, send: Any) -> None:
    while True:
        caller.stop_clock()
        piece = await spool.read()
        if not (piece or spool.is_whole):
            # Breaking off keeps half a download from passing for all of it.
            raise ConnectionError
        caller.held = spool.size
        await _send(_piece(piece, is_last=not piece), caller, send)
        if not piece:
            return


async def _send(message: dict[str, Any], caller: Caller, send: Any) -> None:
    """Send one message, for which the caller must make room in time."""
    if caller.is_gone:
        raise ConnectionError
    caller.start_clock()
    await send(message)


def _piece(body: bytes, is_last: bool) -> dict[str, Any]:
    kind = "http.response.body"
    return {"type": kind, "body": body, "more_body": not is_last}


async def _until_disconnected(receive: Any) -> None:
    """Let uvicorn see the drop, or it would log the missing answer."""
    with suppress(TimeoutError):
        async with timeout(1):  # A pipelined request is never told.
            while (await receive())["type"] != "http.disconnect":
                pass
