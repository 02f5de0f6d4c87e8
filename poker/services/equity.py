"""Equity jobs, admitted so that they cannot crowd out other players."""

from collections.abc import Sequence
from threading import Lock

from cardsite.refusals import Unavailable
from poker.rules import EquityResult, plan_equity
from poker.rules.holdem import Cards

LONG_JOB = 0.25  # Seconds, as foreseen.
# A worker has two threads, so this leaves one for everybody else.
LONG_JOB_SLOT = Lock()


def run_equity(
    players: Sequence[Cards], board: Cards, dead: Cards, breakdown: bool
) -> EquityResult:
    plan = plan_equity(players, board, dead, breakdown=breakdown)
    if plan.seconds < LONG_JOB:
        return plan.run()
    if not LONG_JOB_SLOT.acquire(blocking=False):
        raise Unavailable(
            "Another long equity job is running. Try again in a moment."
        )
    try:
        return plan.run()
    finally:
        LONG_JOB_SLOT.release()
