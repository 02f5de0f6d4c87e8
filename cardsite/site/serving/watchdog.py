"""Ends a frozen worker, so that the parent starts another.

uvicorn's own check is answered by a spare thread, so it misses a blocked
event loop, and a pool whose threads are all stuck.
"""

import faulthandler
from asyncio import get_running_loop

from cardsite.site.serving.threads import Pool

FROZEN_SECONDS = 60


def start_watchdog(pool: Pool) -> None:
    """Each second, put off the worker's end unless its pool is stuck."""
    if pool.is_moving():
        # This timer needs no GIL, and prints where each thread stands.
        faulthandler.dump_traceback_later(FROZEN_SECONDS, exit=True)
    get_running_loop().call_later(1, start_watchdog, pool)
