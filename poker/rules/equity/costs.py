"""Seconds of work, foreseen from a job's size.

The rates are fixed, so a job is exact or not wherever it runs.
`benchmarks/equity_costs.py` sets them beside measured times.
"""

from itertools import permutations
from math import ceil, comb, inf, prod

from poker.rules.equity.board_classes import suit_states
from poker.rules.equity.holdings import DECK, Holdings, indexes
from poker.rules.equity.job import Job
from poker.rules.equity.pair_wins import distinct_ids, table_shape, table_work
from poker.rules.equity.suit_types import types_of
from poker.rules.equity.values import RANK_SETS

NANOSECOND = 1e-9
# Nanoseconds for each pair of types in one suit's table.
PREFLOP_PAIR = 4_000
FLOP_PAIR = 90


def of_matchups(job: Job, matchups: int) -> float:
    per_player = 250e-6 if job.breakdown else 100e-6
    seconds = 500e-6 + per_player * len(job.ranges)
    # More hole cards make flushes in more suits.
    return matchups * seconds * _halves(job) * (job.hole_size // 2)


def of_run_outs(job: Job, assignments: int) -> float:
    each = _run_outs(job) * (7 if job.breakdown else 2) + 20
    comparing = assignments * len(job.ranges) * each * _halves(job) ** 2
    return comparing * NANOSECOND + of_valuing(job)


def of_valuing(job: Job) -> float:
    """Valuing the further pairs of each combination on every run-out."""
    pairs = comb(job.hole_size, 2) - 1
    return values_held(job) * pairs * 4 * NANOSECOND


def values_held(job: Job) -> int:
    """How many values a count of every run-out keeps in memory."""
    return sum(map(len, job.ranges)) * _run_outs(job) * _halves(job)


def of_two_ranges(job: Job, first: Holdings, second: Holdings) -> float:
    pairs = len(first) * len(second)
    nanoseconds = 40 * pairs
    if job.board or job.gone:
        nanoseconds += _counting_wins(job, first, second)
    if job.breakdown and job.board:
        nanoseconds += _run_outs(job) * (pairs // 4 + 20_000)
    elif job.breakdown:
        nanoseconds += _preflop_categories(job, first, second)
    return nanoseconds * NANOSECOND


def of_three_ranges(job: Job) -> float:
    """They are counted without categories or next cards."""
    if job.breakdown:
        return inf
    sizes = [len(hands) for hands in job.ranges]
    words = ceil(_run_outs(job) / 64)
    pairs = sum(map(prod, permutations(sizes, 2)))
    comparing = 150_000 * sum(sizes) + 25 * words * pairs
    return (comparing + prod(sizes) * (9 * words + 45)) * NANOSECOND


def _counting_wins(job: Job, first: Holdings, second: Holdings) -> int:
    states = suit_states(indexes(job.board), indexes(job.gone))
    tables = {
        (state, table_shape(types_of(ours, suit), types_of(theirs, suit)))
        for suit, state in enumerate(states)
        for ours, theirs in permutations([first, second])
    }
    rate = FLOP_PAIR if job.board else PREFLOP_PAIR
    pairs = sum(table_work(*shape) for _, shape in tables)
    return rate * pairs + 4 * _plain_classes(job, first, second)


def _preflop_categories(job: Job, first: Holdings, second: Holdings) -> int:
    states = set(suit_states(indexes([]), indexes(job.gone)))
    types = sum(len(distinct_ids(types_of(p, 0))) for p in (first, second))
    plain = 9 * _plain_classes(job, first, second)
    return plain + 900_000 * len(states) * types


def _plain_classes(job: Job, first: Holdings, second: Holdings) -> int:
    ours, theirs = (len(distinct_ids(p.rank_sets)) for p in (first, second))
    return len(RANK_SETS[job.to_come]) * ours * theirs


def of_sampling(job: Job) -> float:
    return 0.4 + 0.08 * len(job.ranges)


def _halves(job: Job) -> int:
    return 2 if job.game.has_low else 1


def _run_outs(job: Job) -> int:
    return comb(len(DECK) - len(job.board) - len(job.gone), job.to_come)
