"""A long answer on its way from Django's thread to a slower caller."""

from asyncio import AbstractEventLoop, Event
from io import SEEK_END
from tempfile import SpooledTemporaryFile
from threading import Lock

PIECE = 2**16  # Bytes. No more of a body than this waits in memory.


class Spool:
    """A temporary file that a thread writes while the event loop reads it."""

    def __init__(self, loop: AbstractEventLoop) -> None:
        self._file = SpooledTemporaryFile(PIECE)  # noqa: SIM115
        self._loop, self._lock, self._news = loop, Lock(), Event()
        self._is_awaited = self._has_ended = False
        self._position = self.size = 0
        self.is_whole = False

    def write(self, data: bytes) -> bool:
        """Add to the end. False means that the reader has gone."""
        with self._lock:
            if self._file.closed:
                return False
            self._file.seek(0, SEEK_END)
            self.size += self._file.write(data)
            self._wake_reader()
            return True

    def end(self, is_whole: bool) -> None:
        with self._lock:
            self._has_ended, self.is_whole = True, is_whole
            self._wake_reader()

    async def read(self) -> bytes:
        """The next piece, once there is one. The end is an empty piece."""
        while True:
            with self._lock:
                if self._position < self.size or self._has_ended:
                    return self._next_piece()
                self._news.clear()
                self._is_awaited = True
            await self._news.wait()

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _next_piece(self) -> bytes:
        self._file.seek(self._position)
        piece = self._file.read(PIECE)
        self._position += len(piece)
        return piece

    def _wake_reader(self) -> None:
        if self._is_awaited:
            self._is_awaited = False
            self._loop.call_soon_threadsafe(self._news.set)
