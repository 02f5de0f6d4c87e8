"""Choose how to count a job, and judge its cost before starting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import comb, prod
from random import Random

import numpy as np

from poker.rules.deal_sizes import HOLE_SIZE
from poker.rules.equity import costs
from poker.rules.equity.assignments import list_assignments, narrowest_first
from poker.rules.equity.dealing import dealing_order
from poker.rules.equity.holdings import Holdings
from poker.rules.equity.job import Job
from poker.rules.equity.known_hands import count_matchups, find_matchups
from poker.rules.equity.pattern_hands import list_hands
from poker.rules.equity.pattern_sampling import (
    PatternSampler,
    pool_order,
    stand_ins,
)
from poker.rules.equity.report import build_result
from poker.rules.equity.result import EquityResult
from poker.rules.equity.run_outs import count_run_outs
from poker.rules.equity.sampling import Sampler
from poker.rules.equity.tally import Tally
from poker.rules.equity.three_ranges import can_be_dealt, count_three_ranges
from poker.rules.equity.two_hands import can_look_up, look_up
from poker.rules.equity.two_ranges import count_ranges

LONGEST_EXACT = 2.0  # Seconds.
MOST_TO_MATCH = 100_000  # Renaming suits leaves 1 in 24 at best.
FEW_TRIPLES = 5_000  # Listing so few is quicker than comparing by bits.
# These bound the memory of an exact count of patterns.
MOST_LISTED_PREFLOP = 10_000
MOST_PAIRS_LISTED = 1_000_000
MOST_VALUES_HELD = 16_000_000


@dataclass(frozen=True)
class Method:
    """An exact count, for a job with its breakdown or without."""

    count: Callable[[Job], Tally]
    seconds: Callable[[Job], float]


@dataclass(frozen=True)
class Plan:
    """A checked job, with how it will be counted and how long that takes."""

    job: Job
    players: Sequence[Holdings]
    seconds: float
    count: Callable[[], Tally] | None  # None for an estimate.
    order: Sequence[int] = ()  # Of dealing, if anything is to be sampled.
    sampler: type[Sampler] = Sampler

    @property
    def exact(self) -> bool:
        return self.count is not None

    def run(self, rng: Random | None = None) -> EquityResult:
        return build_result(self.job, self.players, self._tally(rng))

    def _tally(self, rng: Random | None) -> Tally:
        if self.count and not self.order:
            return self.count()
        source = np.random.default_rng(rng.getrandbits(64) if rng else None)
        sampler = self.sampler(self.job, self.players, self.order, source)
        if self.count:
            return sampler.add_breakdown(self.count())
        return sampler.estimate()


class LookUp(Plan):
    """A job whose answer is in the shipped tables."""

    exact = True

    def run(self, rng: Random | None = None) -> EquityResult:
        return look_up(self.job)


def plan(job: Job) -> Plan:
    """The plan for a job. A breakdown never decides if its equity is exact."""
    if can_look_up(job):
        return LookUp(job, (), 0, None)
    if job.hole_size > HOLE_SIZE:
        return _plan_patterns(job)
    players = [list_hands(hands) for hands in job.ranges]
    method, order = _choose_method(job, players)
    if method is None:
        seconds = costs.of_sampling(job) * (2 if job.is_weighted else 1)
        return Plan(job, players, seconds, None, order)
    bare = replace(job, breakdown=False)
    whole = method.seconds(job)
    mixed = method.seconds(bare) + costs.of_sampling(job)
    if whole <= max(LONGEST_EXACT, mixed):
        return Plan(job, players, whole, partial(method.count, job))
    return Plan(job, players, mixed, partial(method.count, bare), order)


def _plan_patterns(job: Job) -> Plan:
    """The plan for hands of four or more cards, which are listed only if
    they are few enough."""
    if _can_list(job):
        players = [list_hands(hands) for hands in job.ranges]
        if method := _by_assignment(job, players, narrowest_first(players)):
            count = partial(method.count, job)
            return Plan(job, players, method.seconds(job), count)
    seconds, order = costs.of_sampling(job), pool_order(job)
    return Plan(job, stand_ins(job), seconds, None, order, PatternSampler)


def _can_list(job: Job) -> bool:
    counts = [len(hands) for hands in job.ranges]
    if not job.board:
        return max(counts) <= MOST_LISTED_PREFLOP
    pairs = sum(counts) * comb(job.hole_size, 2)
    values = costs.values_held(job)
    return pairs <= MOST_PAIRS_LISTED and values <= MOST_VALUES_HELD


def _choose_method(
    job: Job, players: Sequence[Holdings]
) -> tuple[Method | None, list[int]]:
    """The exact method if one is quick enough, and an order of dealing."""
    order = narrowest_first(players)
    if _are_two_ranges(job, players):
        first, second = players
        count = partial(count_ranges, first=first, second=second)
        seconds = partial(costs.of_two_ranges, first=first, second=second)
        return Method(count, seconds), order
    by_bits = _by_bits(job, players)
    if by_bits and not job.breakdown:
        return by_bits, order
    # Only listing gives an exact breakdown, so it is kept while that fits.
    listed = _by_assignment(job, players, order)
    if listed and (not by_bits or listed.seconds(job) <= LONGEST_EXACT):
        return listed, order
    if by_bits:
        return by_bits, dealing_order(players, job.names)
    # Ranges that seldom fit may be few enough to list in a better order.
    better = dealing_order(players, job.names)
    if better == order:
        return None, order
    return _by_assignment(job, players, better), better


def _are_two_ranges(job: Job, players: Sequence[Holdings]) -> bool:
    first, second, *others = players
    if others or job.hands_are_known:
        return False
    return bool(first.fits_with(second.masks).any())


def _by_bits(job: Job, players: Sequence[Holdings]) -> Method | None:
    triples = prod(map(len, players))
    if len(players) != 3 or not job.board or triples <= FEW_TRIPLES:
        return None
    seconds = costs.of_three_ranges(replace(job, breakdown=False))
    if seconds > LONGEST_EXACT or not can_be_dealt(players):
        return None
    count = partial(count_three_ranges, players=players)
    return Method(count, costs.of_three_ranges)


def _by_assignment(
    job: Job, players: Sequence[Holdings], order: Sequence[int]
) -> Method | None:
    picks = list_assignments(players, job.names, order)
    if picks is None or (not job.board and picks.shape[1] > MOST_TO_MATCH):
        return None
    if job.board:
        count = partial(count_run_outs, players=players, picks=picks)
        seconds = partial(costs.of_run_outs, assignments=picks.shape[1])
    else:
        matchups = find_matchups(job, players, picks)
        count = partial(count_matchups, players=players, matchups=matchups)
        seconds = partial(costs.of_matchups, matchups=len(matchups.distinct))
    is_quick = seconds(replace(job, breakdown=False)) <= LONGEST_EXACT
    return Method(count, seconds) if is_quick else None
