"""The threads that run Django, each with one database connection."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from threading import Semaphore, Thread

from django.db import connection

from cardsite import admission

# Some wait for the disk, and battles share their commits.
LIGHT_THREADS = 8
# One more than can have a turn, so that those refused one can say so.
HEAVY_THREADS = admission.MOST_RUNNING + 1

logger = logging.getLogger(__name__)


class Pool:
    """Runs jobs in order, with `LIGHT_THREADS` always free of heavy work."""

    def __init__(self) -> None:
        self.jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.heavy_places = Semaphore(HEAVY_THREADS)
        self.has_begun_a_job = False
        for _ in range(LIGHT_THREADS):
            DjangoThread(self).start()

    def is_moving(self) -> bool:
        """Whether no job waits, or one has begun since this was last asked."""
        has_begun, self.has_begun_a_job = self.has_begun_a_job, False
        return has_begun or self.jobs.empty()

    def run_next_job(self) -> None:
        job = self.jobs.get()
        self.has_begun_a_job = True
        job()


class DjangoThread(Thread):
    """Leaves the pool when it meets heavy work, and ends with that request."""

    def __init__(self, pool: Pool) -> None:
        super().__init__(daemon=True)
        self.pool = pool
        self.has_left = False

    def run(self) -> None:
        admission.around_wait.set(self._stepping_aside)
        while not self.has_left:
            try:
                self.pool.run_next_job()
            except Exception:
                logger.exception("A request's thread failed.")
        connection.close()
        self.pool.heavy_places.release()

    @contextmanager
    def _stepping_aside(self) -> Iterator[None]:
        """Wait with neither a place nor a connection, then take a place."""
        if not connection.in_atomic_block:
            connection.close()
        if self.has_left:
            self.pool.heavy_places.release()
        else:
            DjangoThread(self.pool).start()
            self.has_left = True
        yield
        self.pool.heavy_places.acquire()
