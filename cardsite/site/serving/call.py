"""A thread's half of a request: Django's answer, made without waiting."""

from asyncio import Future, get_running_loop
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from cardsite.site.serving.callers import Caller
from cardsite.site.serving.spool import PIECE, Spool

LENGTH = b"content-length"
BODILESS = {HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED}


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes | Spool


class Call:
    """One call of the application. The event loop awaits its `answer`."""

    def __init__(
        self,
        application: WSGIApplication,
        environ: WSGIEnvironment,
        caller: Caller,
    ) -> None:
        self._application, self._environ = application, environ
        self._caller, self._loop = caller, get_running_loop()
        self.answer: Future[Answer] = self._loop.create_future()
        self._has_answered = False

    def run(self) -> None:
        try:
            if not self._caller.is_gone:
                self._call()
        finally:
            if not self._has_answered:
                self._loop.call_soon_threadsafe(self._settle, None)

    def _call(self) -> None:
        start: Any = self._start_response
        pieces = self._application(self._environ, start)
        try:
            if self._must_be_measured():
                self._measure(pieces)
            elif isinstance(pieces, list) and sum(map(len, pieces)) <= PIECE:
                self._answer_with(b"".join(pieces))
            else:
                self._stream(pieces)
        finally:
            if hasattr(pieces, "close"):
                pieces.close()

    def _start_response(
        self, status: str, headers: list[tuple[str, str]]
    ) -> None:
        self._status = int(status[:3])
        # Django puts a space before each cookie.
        self._headers = [
            (name.encode(), value.strip().encode("latin-1"))
            for name, value in headers
        ]

    def _must_be_measured(self) -> bool:
        """Whether uvicorn would send chunks to a caller who knows of none."""
        return (
            self._environ["SERVER_PROTOCOL"] == "HTTP/1.0"
            and self._status not in BODILESS
            and all(key.lower() != LENGTH for key, _ in self._headers)
        )

    def _measure(self, pieces: Iterable[bytes]) -> None:
        """Spool the whole answer first, so that its head has its length."""
        spool = Spool(self._loop)
        spool.end(all(map(spool.write, pieces)))
        self._headers.append((LENGTH, b"%d" % spool.size))
        self._answer_with(spool)

    def _stream(self, pieces: Iterable[bytes]) -> None:
        """Spool the pieces as fast as they come, until the caller goes."""
        spool, is_whole = Spool(self._loop), False
        self._answer_with(spool)
        try:
            is_head = self._environ["REQUEST_METHOD"] == "HEAD"
            is_whole = is_head or all(map(spool.write, pieces))
        finally:
            spool.end(is_whole)

    def _answer_with(self, body: bytes | Spool) -> None:
        answer = Answer(self._status, self._headers, body)
        self._loop.call_soon_threadsafe(self._settle, answer)
        self._has_answered = True

    def _settle(self, answer: Answer | None) -> None:
        if self.answer.cancelled():  # The server is stopping.
            return
        if answer:
            self.answer.set_result(answer)
        else:
            self.answer.set_exception(ConnectionError())
