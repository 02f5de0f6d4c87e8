"""Hold'em equity. docs/equity.md explains the method."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from poker.rules.equity.job import read_job
from poker.rules.equity.result import EquityResult
from poker.rules.holdem import Cards

if TYPE_CHECKING:
    from poker.rules.equity.planning import Plan

__all__ = ["EquityResult", "calculate_equity", "plan_equity"]


def calculate_equity(
    players: Sequence[Cards],
    board: Cards = "",
    dead: Cards = "",
    *,
    breakdown: bool = False,
    rng: Random | None = None,
) -> EquityResult:
    """The equity of each hand or range. Only an estimate uses `rng`."""
    return plan_equity(players, board, dead, breakdown=breakdown).run(rng)


def plan_equity(
    players: Sequence[Cards],
    board: Cards = "",
    dead: Cards = "",
    *,
    breakdown: bool = False,
) -> "Plan":
    """Check a job and judge its cost, without doing it."""
    job = read_job(players, board, dead, breakdown)
    # Imported here so that NumPy is loaded only by those who need it.
    from poker.rules.equity.planning import plan

    return plan(job)
