"""Categories for two ranges before the flop. Like wins, they are a count
that ignores suits, plus what each suit's flushes change."""

import numpy as np

from poker.rules.equity.board_classes import (
    SuitedBoards,
    SuitState,
    suit_states,
)
from poker.rules.equity.game_values import GameValues, values_of
from poker.rules.equity.holdings import Holdings, batches, indexes, live_cards
from poker.rules.equity.job import Job
from poker.rules.equity.pair_wins import ways_left
from poker.rules.equity.suit_types import (
    TYPE_KEYS,
    TypeValues,
    can_flush,
    types_of,
    unblocked,
    ways_off_suit,
)
from poker.rules.equity.tally import Tally, count_categories
from poker.rules.equity.values import Array
from poker.rules.strength import Category


def break_down_preflop(
    tally: Tally, job: Job, first: Holdings, second: Holdings
) -> None:
    dead, values = indexes(job.gone), values_of(job.game)
    rank_sets = first.rank_sets, second.rank_sets
    by_ranks = _grouped(first, second, *rank_sets, len(values.plain[0]))
    tally.categories += _plain_categories(
        live_cards(dead).sum(axis=1), by_ranks, values
    )
    for state, by_type in _by_state(job, first, second).items():
        for boards in state.boards():
            tally.categories[0] += _flush_change(state, boards, by_type)
            tally.categories[1] += _flush_change(state, boards, by_type.T)


def _by_state(
    job: Job, first: Holdings, second: Holdings
) -> dict[SuitState, Array]:
    """[our type, their type] weights, summed over the suits that are alike."""
    weights: dict[SuitState, Array] = {}
    states = suit_states(indexes([]), indexes(job.gone), job.game)
    for suit, state in enumerate(states):
        types = types_of(first, suit), types_of(second, suit)
        grouped = _grouped(first, second, *types, len(TYPE_KEYS))
        weights[state] = weights.get(state, 0) + grouped
    return weights


def _grouped(
    first: Holdings, second: Holdings, rows: Array, columns: Array, size: int
) -> Array:
    """The weight of the legal pairs, by the groups that their hands are in."""
    legal, totals = first.fits_with(second.masks), np.zeros(size * size)
    for some in batches(len(first), len(second)):
        pairs = np.outer(first.weights[some], second.weights) * legal[some]
        cells = rows[some, None] * size + columns
        totals += np.bincount(cells.ravel(), pairs.ravel(), len(totals))
    return totals.reshape(size, size)


def _plain_categories(left: Array, pairs: Array, values: GameValues) -> Array:
    """[player, category] if flushes did not exist."""
    counts = np.zeros((2, len(Category)))
    plain, kinds = values.plain[0], values.categories
    their_deals = np.zeros(plain.shape)
    for ours in np.flatnonzero(pairs.any(axis=1)):
        theirs = np.flatnonzero(pairs[ours])
        ways = ways_left(left, 5, np.array([ours]), theirs)[:, 0]
        deals = ways @ pairs[ours, theirs]
        counts[0] += count_categories(plain[ours], deals, kinds)
        their_deals[theirs] += (ways * pairs[ours, theirs]).T
    counts[1] = count_categories(plain, their_deals, kinds)
    return counts


def _flush_change(
    state: SuitState, boards: SuitedBoards, pairs: Array
) -> Array:
    """[category]: what these boards' flushes change for the row player."""
    ours, theirs = map(np.flatnonzero, (pairs.any(axis=1), pairs.any(axis=0)))
    ours = ours[can_flush(ours, boards)]
    ways = ways_off_suit(state, boards, ours, theirs)
    values, free = TypeValues(ours, boards), unblocked(theirs, boards) * 1.0
    change, weights = np.zeros(len(Category)), pairs[ours][:, theirs]
    for rests in batches(len(ways), values.free.size):
        best, plain = values.on(rests, blocked=0)
        deals = np.tensordot(free, ways[rests] * weights, (1, 2))
        deals *= best > plain
        gained, lost = (
            count_categories(v, deals, boards.values.categories)
            for v in (best, plain)
        )
        change += gained - lost
    return change
