"""Choose how to count a job, and judge its cost before starting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from poker.rules.equity import costs
from poker.rules.equity.assignments import draw_assignments, list_assignments
from poker.rules.equity.holdings import Holdings
from poker.rules.equity.job import Job
from poker.rules.equity.known_hands import count_matchups, find_matchups
from poker.rules.equity.report import report
from poker.rules.equity.result import EquityResult
from poker.rules.equity.run_outs import count_run_outs
from poker.rules.equity.sampling import BATCH_SIZE, estimate
from poker.rules.equity.tables import Array
from poker.rules.equity.tally import Tally
from poker.rules.equity.two_ranges import count_ranges

LONGEST_EXACT = 2.0  # Seconds.
MOST_TO_MATCH = 100_000  # Renaming suits leaves 1 in 24 at best.


@dataclass(frozen=True)
class Plan:
    job: Job
    players: Sequence[Holdings]
    seconds: float
    count: Callable[[], Tally] | None  # None for an estimate.

    @property
    def exact(self) -> bool:
        return self.count is not None

    def run(self, rng: Random | None = None) -> EquityResult:
        if self.count:
            return report(self.job, self.players, self.count())
        source = np.random.default_rng(rng.getrandbits(64) if rng else None)
        tally, margins = estimate(self.job, self.players, source)
        return report(self.job, self.players, tally, margins)


def plan(job: Job) -> Plan:
    players = [Holdings.of(hands) for hands in job.ranges]
    exact = _exact_plan(job, players)
    if exact and exact.seconds <= LONGEST_EXACT:
        return exact
    # One trial batch, so that ranges with no legal deal are refused now.
    draw_assignments(players, job.names, BATCH_SIZE, np.random.default_rng(0))
    return Plan(job, players, costs.of_sampling(job), None)


def _exact_plan(job: Job, players: Sequence[Holdings]) -> Plan | None:
    first, second, *others = players
    if (
        others
        or job.hands_are_known
        or not first.fits_with(second.masks).any()
    ):
        picks = list_assignments(players, job.names)
        return None if picks is None else _by_assignment(job, players, picks)
    seconds = costs.of_two_ranges(job, first, second)
    return Plan(
        job, players, seconds, partial(count_ranges, job, first, second)
    )


def _by_assignment(
    job: Job, players: Sequence[Holdings], picks: Array
) -> Plan | None:
    if job.board:
        count = partial(count_run_outs, job, players, picks)
        return Plan(
            job, players, costs.of_run_outs(job, picks.shape[1]), count
        )
    if picks.shape[1] > MOST_TO_MATCH:
        return None
    matchups = find_matchups(job, players, picks)
    seconds = costs.of_matchups(job, len(matchups.distinct))
    return Plan(
        job, players, seconds, partial(count_matchups, job, players, matchups)
    )
