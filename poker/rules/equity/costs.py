"""Seconds of work, foreseen from a job's size.

The rates are fixed, so a job is exact or not wherever it runs.
`benchmarks/equity_costs.py` sets them beside measured times.
"""

from itertools import permutations
from math import comb

from poker.rules.equity.board_classes import suit_states
from poker.rules.equity.holdings import DECK, Holdings, indexes
from poker.rules.equity.job import Job
from poker.rules.equity.pair_wins import Ids, present
from poker.rules.equity.suit_types import types_of
from poker.rules.equity.tables import RANK_SETS

NANOSECOND = 1e-9
# The most classes of boards that can make a flush in one suit.
PREFLOP_CLASSES = 36_608
FLOP_CLASSES = 266


def of_matchups(job: Job, matchups: int) -> float:
    per_player = 250e-6 if job.breakdown else 100e-6
    return matchups * (500e-6 + per_player * len(job.ranges))


def of_run_outs(job: Job, assignments: int) -> float:
    each = _run_outs(job) * (7 if job.breakdown else 2) + 20
    return assignments * len(job.ranges) * each * NANOSECOND


def of_two_ranges(job: Job, first: Holdings, second: Holdings) -> float:
    pairs = len(first) * len(second)
    nanoseconds = 40 * pairs
    if job.board or job.dead:
        nanoseconds += _counting_wins(job, first, second)
    if job.breakdown and job.board:
        nanoseconds += _run_outs(job) * (pairs // 4 + 20_000)
    elif job.breakdown:
        nanoseconds += _preflop_categories(job, first, second)
    return nanoseconds * NANOSECOND


def _counting_wins(job: Job, first: Holdings, second: Holdings) -> int:
    states = suit_states(indexes(job.board), indexes(job.dead))
    tables = {
        (state, _types(ours, suit), _types(theirs, suit))
        for suit, state in enumerate(states)
        for ours, theirs in permutations([first, second])
    }
    classes = FLOP_CLASSES if job.board else PREFLOP_CLASSES
    each = sum(_pairs(ours, theirs) for _, ours, theirs in tables)
    return classes * each // 3 + 6 * _plain_classes(job, first, second)


def _types(hands: Holdings, suit: int) -> Ids:
    return present(types_of(hands, suit))[0]


def _pairs(ours: Ids, theirs: Ids) -> int:
    """Valuing a type costs about as much as comparing it with 20 others."""
    return (len(ours) + 20) * (len(theirs) + 20)


def _preflop_categories(job: Job, first: Holdings, second: Holdings) -> int:
    states = set(suit_states(indexes([]), indexes(job.dead)))
    types = len(_types(first, 0)) + len(_types(second, 0))
    return 500_000 * len(states) * types + 5 * _plain_classes(
        job, first, second
    )


def _plain_classes(job: Job, first: Holdings, second: Holdings) -> int:
    ours, theirs = (
        len(present(each.rank_sets)[0]) for each in (first, second)
    )
    return len(RANK_SETS[job.to_come]) * ours * theirs


def of_sampling(job: Job) -> float:
    return (0.3 + 0.07 * len(job.ranges)) * (2 if job.is_weighted else 1)


def _run_outs(job: Job) -> int:
    return comb(len(DECK) - len(job.board) - len(job.dead), job.to_come)
