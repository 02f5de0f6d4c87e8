"""The one rule for heavy work: it waits its turn, or is refused with 503.

Work is heavy if it can take more than about 50 ms. Put `@heavy` on its view,
handler or service, or write `with heavy_work():` around a block. Either goes
outside any transaction, and so above `@idempotent`.
"""

import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import wraps
from threading import BoundedSemaphore, RLock, Thread, current_thread
from typing import Any, ParamSpec, TypeVar

from django.db import connection
from django.http import StreamingHttpResponse

from cardsite.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

RUNNING = 2  # In each process, as is the next.
WAITING = 40  # A whole class can press Upload at once.
LONGEST_WAIT = 8.0  # Seconds. The client library gives up after ten.
# Each query and socket call of a light request hands the GIL to heavy work,
# which keeps it for Python's switch interval: normally 5 ms.
SHORT_SWITCH_INTERVAL = 0.0003
USUAL_SWITCH_INTERVAL = sys.getswitchinterval()
BUSY = "The server is busy with other large jobs. Try again in a moment."

# What a thread does around its wait. Those of `serve` find a stand-in.
around_wait: ContextVar[Callable[[], AbstractContextManager[None]]] = (
    ContextVar("around_wait", default=nullcontext)
)


class Turns:
    """The turns of one process. A thread that has one may take it again."""

    def __init__(self, running: int, waiting: int) -> None:
        self._running = BoundedSemaphore(running)
        self._admitted = BoundedSemaphore(running + waiting)
        self._holders: list[Thread] = []
        self._lock = RLock()  # The garbage collector may end a turn.

    def take(self) -> Callable[[], None]:
        """Wait for a turn, and return the function that ends it."""
        holder = current_thread()
        if holder not in self._holders:
            self._wait()
        with self._lock:
            self._holders.append(holder)
            sys.setswitchinterval(SHORT_SWITCH_INTERVAL)
        return lambda: self._end(holder)

    def _wait(self) -> None:
        if not self._admitted.acquire(blocking=False):
            raise Unavailable(BUSY)
        # Waiting inside a transaction would keep every other writer waiting.
        seconds = 0 if connection.in_atomic_block else LONGEST_WAIT
        with around_wait.get()():
            has_turn = self._running.acquire(timeout=seconds)
        if not has_turn:
            self._admitted.release()
            raise Unavailable(BUSY)

    def _end(self, holder: Thread) -> None:
        with self._lock:
            self._holders.remove(holder)
            if holder not in self._holders:
                self._running.release()
                self._admitted.release()
            if not self._holders:
                sys.setswitchinterval(USUAL_SWITCH_INTERVAL)


turns = Turns(RUNNING, WAITING)


@contextmanager
def heavy_work() -> Iterator[None]:
    """Run a block in a turn."""
    end_turn = turns.take()
    try:
        yield
    finally:
        end_turn()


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
