"""Equity jobs, admitted so that they cannot crowd out other players."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

from cardsite.admission import heavy_work
from poker.rules import EquityResult, Game, find_game, plan_equity
from poker.rules.equity.players import is_quick_to_plan

if TYPE_CHECKING:  # It would load NumPy.
    from poker.rules.equity.planning import Plan

HEAVY_JOB = 0.05  # Seconds, as foreseen.


def plan_job(players: Sequence[str], game: Game | str, **more: Any) -> "Plan":
    """`plan_equity`, in a turn if the planning may itself be long."""
    is_quick = is_quick_to_plan(players, find_game(game))
    with nullcontext() if is_quick else heavy_work():
        return plan_equity(players, game=game, **more)


def run_equity(plan: "Plan") -> EquityResult:
    if plan.seconds < HEAVY_JOB:
        return plan.run()
    with heavy_work():
        return plan.run()
