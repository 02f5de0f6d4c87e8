"""Equity jobs, admitted so that they cannot crowd out other players."""

from typing import TYPE_CHECKING

from cardsite.admission import heavy_work
from poker.rules import EquityResult

if TYPE_CHECKING:  # It would load NumPy.
    from poker.rules.equity.planning import Plan

HEAVY_JOB = 0.05  # Seconds, as foreseen.


def run_equity(plan: "Plan") -> EquityResult:
    if plan.seconds < HEAVY_JOB:
        return plan.run()
    with heavy_work():
        return plan.run()
