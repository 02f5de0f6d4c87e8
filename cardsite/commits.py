"""Lets changes that arrive together share one SQLite commit.

SQLite has one writer, who spends most of a turn waiting for the disk. Here
the thread that gets the lock makes every waiting change, and commits once.
None returns before that commit. PostgreSQL does the like by itself.

Long work goes in short steps instead, and gives way after each.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial, wraps
from threading import Condition
from typing import Any, ParamSpec, TypeVar, cast

from django.conf import settings
from django.db import Error, IntegrityError, connection, transaction
from filelock import FileLock

P = ParamSpec("P")
T = TypeVar("T")

LONGEST_PAUSE = 0.2  # A step may have spent its time waiting for the lock.
BATON_WAIT, BATON_POLL = 0.1, 0.001  # Seconds.


@dataclass
class Change:
    make: Callable[[], Any]
    result: Any = None
    error: Exception | None = None
    is_settled: bool = False
    must_go_alone: bool = False

    def attempt(self) -> None:
        try:
            self.result = self.make()
        except Error:
            raise  # SQLite may have rolled the whole transaction back.
        except Exception as error:
            self.error = error

    def outcome(self) -> Any:
        if self.must_go_alone:
            return self.make()
        if self.error:
            raise self.error
        return self.result


class CommitQueue:
    def __init__(self) -> None:
        self.waiting: deque[Change] = deque()
        self._has_leader = False
        self._progress = Condition()

    def run(self, make: Callable[[], T]) -> T:
        change = Change(make)
        if self._wait_or_lead(change):
            self._lead()
        return cast(T, change.outcome())

    def _wait_or_lead(self, change: Change) -> bool:
        """Whether this thread must commit, since no other did it for it."""
        with self._progress:
            self.waiting.append(change)
            while self._has_leader and not change.is_settled:
                self._progress.wait()
            self._has_leader |= not change.is_settled
            return not change.is_settled

    def _lead(self) -> None:
        batch: list[Change] = []
        try:
            self._commit(batch)
        except Exception as error:
            batch = batch or self._take_waiting()  # It failed at BEGIN.
            for change in batch:
                change.error = error
                # One player deleted meanwhile must not fail the others.
                change.must_go_alone = isinstance(error, IntegrityError)
        finally:
            self._settle(batch)

    def _commit(self, batch: list[Change]) -> None:
        with _holding_baton(), transaction.atomic():
            # This ends, since each thread can add only one change.
            while arrivals := self._take_waiting():
                batch += arrivals
                for change in arrivals:
                    change.attempt()
            # Otherwise a spoiled transaction would roll back in silence.
            connection.validate_no_broken_transaction()

    def _take_waiting(self) -> list[Change]:
        return [self.waiting.popleft() for _ in range(len(self.waiting))]

    def _settle(self, batch: list[Change]) -> None:
        with self._progress:
            for change in batch:
                change.is_settled = True
            self._has_leader = False
            self._progress.notify_all()


queue = CommitQueue()


def baton() -> FileLock:
    """What the workers pass between them, to commit one after another."""
    return FileLock(settings.DATA_DIR / "commit.lock")


@contextmanager
def _holding_baton() -> Iterator[None]:
    """Wait for the baton, since SQLite's own wait oversleeps a free lock.

    Only speed depends on it, so a worker that cannot get it goes on.
    """
    with ExitStack() as held:
        with suppress(OSError):  # A timeout is one.
            held.enter_context(baton().acquire(BATON_WAIT, BATON_POLL))
        yield


def shares_commit(function: Callable[P, T]) -> Callable[P, T]:
    """Let a function's commit be shared.

    It must make its change in one `atomic` block, which a refusal undoes.
    It may run on another thread, so it must not read the current time zone.
    """

    @wraps(function)
    def share(*args: P.args, **kwargs: P.kwargs) -> T:
        if connection.vendor != "sqlite" or connection.in_atomic_block:
            return function(*args, **kwargs)
        return queue.run(partial(function, *args, **kwargs))

    return share


@contextmanager
def giving_way() -> Iterator[None]:
    """Run a step of long work, and then give other writers an equal turn."""
    began = time.monotonic()
    yield
    if not connection.in_atomic_block:  # A pause would only hold the lock.
        time.sleep(min(time.monotonic() - began, LONGEST_PAUSE))
