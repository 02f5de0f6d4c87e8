"""Categories for two ranges before the flop. Like wins, they are a count
that ignores suits, plus what each suit's flushes change."""

from collections import defaultdict

import numpy as np

from poker.rules.equity.board_classes import (
    SuitedBoards,
    SuitState,
    suit_states,
)
from poker.rules.equity.holdings import Holdings, indexes, live_cards
from poker.rules.equity.job import Job
from poker.rules.equity.pair_wins import ways_left
from poker.rules.equity.suit_types import (
    TYPE_KEYS,
    TypeValues,
    batches,
    can_flush,
    types_of,
    unblocked,
    ways_off_suit,
)
from poker.rules.equity.tables import PLAIN, Array
from poker.rules.equity.tally import Tally, count_categories
from poker.rules.strength import Category

VALUES_AT_ONCE = 100_000


def break_down_preflop(
    tally: Tally, job: Job, first: Holdings, second: Holdings
) -> None:
    pairs = np.outer(first.weights, second.weights)
    pairs *= first.fits_with(second.masks)
    dead = indexes(job.dead)
    by_ranks = _grouped(pairs, first.rank_sets, second.rank_sets, len(PLAIN))
    tally.categories += _plain(live_cards(dead).sum(axis=1), by_ranks)
    for state, by_type in _by_state(pairs, dead, first, second).items():
        for boards in state.boards():
            tally.categories[0] += _change(state, boards, by_type)
            tally.categories[1] += _change(state, boards, by_type.T)


def _by_state(
    pairs: Array, dead: Array, first: Holdings, second: Holdings
) -> dict[SuitState, Array]:
    """[our type, their type] weights, summed over the suits that are alike."""
    size = len(TYPE_KEYS)
    weights: dict[SuitState, Array] = defaultdict(
        lambda: np.zeros((size, size))
    )
    for suit, state in enumerate(suit_states(indexes([]), dead)):
        types = types_of(first, suit), types_of(second, suit)
        weights[state] += _grouped(pairs, *types, size)
    return weights


def _grouped(pairs: Array, rows: Array, columns: Array, size: int) -> Array:
    cells = (rows[:, None] * size + columns).ravel()
    return np.bincount(cells, pairs.ravel(), size * size).reshape(size, size)


def _plain(left: Array, pairs: Array) -> Array:
    """[player, category] if flushes did not exist."""
    deals = np.zeros((2, *PLAIN.shape))
    for ours in np.flatnonzero(pairs.any(axis=1)):
        theirs = np.flatnonzero(pairs[ours])
        ways = ways_left(left, 5, np.array([ours]), theirs)[:, 0]
        weighted = ways * pairs[ours, theirs]
        deals[0, ours] = weighted.sum(axis=1)
        deals[1, theirs] += weighted.T
    return np.array([count_categories(PLAIN, each) for each in deals])


def _change(state: SuitState, boards: SuitedBoards, pairs: Array) -> Array:
    """[category]: what these boards' flushes change for the row player."""
    ours, theirs = map(np.flatnonzero, (pairs.any(axis=1), pairs.any(axis=0)))
    ours = ours[can_flush(ours, boards)]
    ways = ways_off_suit(state, boards, ours, theirs)
    values, free = TypeValues(ours, boards), unblocked(theirs, boards) * 1.0
    change, weights = np.zeros(len(Category)), pairs[ours][:, theirs]
    for rests in batches(len(ways), values.free.size, VALUES_AT_ONCE):
        best, plain = values.on(rests, blocked=0)
        deals = np.tensordot(free, ways[rests] * weights, (1, 2)) * (
            best > plain
        )
        change += count_categories(best, deals) - count_categories(
            plain, deals
        )
    return change
