"""The one rule for heavy work: it waits its turn, or is refused with 503.

Work is heavy if it can take more than about 50 ms. Put `@heavy` on its view,
handler or service, or write `with heavy_work():` around a block. Either goes
outside any transaction, and so above `@idempotent`.

Passwords and mail follow the rule in queues of their own, so that neither a
long import nor a silent mail server keeps anyone from signing in.
"""

import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import wraps
from threading import BoundedSemaphore, RLock, Thread, current_thread
from typing import Any, ClassVar, ParamSpec, TypeVar

from django.db import connection
from django.http import StreamingHttpResponse

from cardsite.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

# Each query and socket call of a light request hands the GIL to heavy work,
# which keeps it for Python's switch interval: normally 5 ms.
SHORT_SWITCH_INTERVAL = 0.0003
USUAL_SWITCH_INTERVAL = sys.getswitchinterval()
BUSY = "The server is busy with other work. Try again in a moment."

# What a thread does around its wait. One of `serve`'s starts another thread
# in its place.
around_wait: ContextVar[Callable[[], AbstractContextManager[None]]] = (
    ContextVar("around_wait", default=nullcontext)
)


class Turns:
    """A queue of one process. A thread that has a turn may take it again."""

    # Every queue shares these, since the switch interval is the process's.
    _holders: ClassVar[list[tuple["Turns", Thread]]] = []
    _lock = RLock()  # The garbage collector may end a turn.

    def __init__(self, running: int, waiting: int, seconds: float = 0) -> None:
        self.size, self._longest_wait = running, seconds
        self._running = BoundedSemaphore(running)
        self._admitted = BoundedSemaphore(running + waiting)

    def take(self) -> Callable[[], None]:
        """Wait for a turn, and return the function that ends it."""
        holder = (self, current_thread())
        if holder not in self._holders:
            self._wait()
        with self._lock:
            self._holders.append(holder)
            sys.setswitchinterval(SHORT_SWITCH_INTERVAL)
        return lambda: self._end(holder)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Run a block in a turn."""
        end_turn = self.take()
        try:
            yield
        finally:
            end_turn()

    def _wait(self) -> None:
        if not self._admitted.acquire(blocking=False):
            raise Unavailable(BUSY)
        # Waiting inside a transaction would keep every other writer waiting.
        seconds = 0 if connection.in_atomic_block else self._longest_wait
        step_aside = around_wait.get()
        with step_aside():
            has_turn = self._running.acquire(timeout=seconds)
        if not has_turn:
            self._admitted.release()
            raise Unavailable(BUSY)

    def _end(self, holder: tuple["Turns", Thread]) -> None:
        with self._lock:
            self._holders.remove(holder)
            if holder not in self._holders:
                self._running.release()
                self._admitted.release()
            if not self._holders:
                sys.setswitchinterval(USUAL_SWITCH_INTERVAL)


# A class can press Upload at once. The client library waits ten seconds.
turns = Turns(running=2, waiting=40, seconds=8)
# Three classes can sign in at once, at a third of a second each.
password_turns = Turns(running=2, waiting=120, seconds=30)
mail_turns = Turns(running=1, waiting=40, seconds=30)
MOST_RUNNING = turns.size + password_turns.size + mail_turns.size


def heavy_work() -> AbstractContextManager[None]:
    """Run a block in a turn."""
    return turns.turn()


def password_work() -> AbstractContextManager[None]:
    """Run a block that hashes or checks a password in a turn."""
    return password_turns.turn()


def mail_work() -> AbstractContextManager[None]:
    """Run a block that sends mail in a turn."""
    return mail_turns.turn()


def heavy(function: Callable[P, T]) -> Callable[P, T]:
    """Run a function in a turn, which a streamed answer keeps until closed."""

    @wraps(function)
    def admitted(*args: P.args, **kwargs: P.kwargs) -> T:
        with heavy_work():
            result = function(*args, **kwargs)
            if isinstance(result, StreamingHttpResponse):
                _keep_turn(result)
            return result

    return admitted


def _keep_turn(response: Any) -> None:
    # A finalizer runs once: on closing, or when a response that a failing
    # middleware dropped is collected.
    response._resource_closers.append(weakref.finalize(response, turns.take()))
