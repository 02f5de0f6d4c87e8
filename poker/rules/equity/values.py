"""Tables of hand values, built once from the readable five-card rule.

A value numbers the hands from 1 (worst) to 7,462. Ranks count from 0, the
two. A “rank set” is a multiset of ranks, known by its place in RANK_SETS.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from poker.rules.strength import STANDARD, Ranking, Strength, strength_of

Array = NDArray[Any]

RANKS = 13
SUITS = 4
# Three bits count a rank, so the key of a set is the sum of its ranks' keys.
RANK_KEYS = 8 ** np.arange(RANKS, dtype=np.int64)


def _rank_sets(size: int) -> Array:
    """[set, place], highest rank first, in rising order of key."""
    falling = combinations_with_replacement(range(RANKS)[::-1], size)
    return np.array(list(falling)[::-1], dtype=np.intp)


RANK_SETS = [_rank_sets(size) for size in range(6)]
SET_KEYS = [RANK_KEYS[sets].sum(axis=1) for sets in RANK_SETS]


def rank_set_ids(keys: Array, size: int) -> Array:
    return np.searchsorted(SET_KEYS[size], keys)


@cache
def distinct_ranks(size: int) -> Array:
    """[choice, place]: every choice of this many cards of one suit."""
    choices = combinations(range(RANKS)[::-1], size)
    return np.array(list(choices), dtype=np.intp)


def _strengths(
    sets: Array, suited: bool, ranking: Ranking
) -> list[Strength | None]:
    """Each rank set's strength, or None for five of a kind."""
    return [
        strength_of(ranks, suited, ranking) if ranks[0] != ranks[4] else None
        for ranks in map(tuple, (sets + 2).tolist())
    ]


@cache
def five_card_values(ranking: Ranking) -> tuple[Array, Array, Array]:
    """The value of each rank set and flush, and each value's category."""
    plain = _strengths(RANK_SETS[5], False, ranking)
    suited = _strengths(distinct_ranks(5), True, ranking)
    order = sorted(filter(None, plain + suited))
    value = {each: place for place, each in enumerate([None, *order])}
    return (
        np.array([value[each] for each in plain], dtype=np.int16),
        np.array([value[each] for each in suited], dtype=np.int16),
        np.array([0, *(each.category.number for each in order)]),
    )


def _with_one_more(keys: Array, values: Array) -> tuple[Array, Array]:
    """Keys and values of rank sets one larger, each worth its best part."""
    larger, ids = np.unique(keys[:, None] + RANK_KEYS, return_inverse=True)
    best = np.zeros(len(larger), dtype=np.int16)
    np.maximum.at(best, ids.ravel(), values.repeat(RANKS))
    return larger, best


@cache
def plain_table(ranking: Ranking) -> Array:
    """[hole rank set, board rank set]: seven cards' value, suits ignored."""
    values, _, _ = five_card_values(ranking)
    keys, best = _with_one_more(*_with_one_more(SET_KEYS[5], values))
    sevens: Array = SET_KEYS[2][:, None] + SET_KEYS[5]
    return best[np.searchsorted(keys, sevens)]


@cache
def flush_table(ranking: Ranking) -> Array:
    """[bit mask of the ranks held in one suit]: the best flush, or 0."""
    table = np.zeros(1 << RANKS, dtype=np.int16)
    _, values, _ = five_card_values(ranking)
    table[(1 << distinct_ranks(5)).sum(axis=1)] = values
    return best_within(table)


def best_within(table: Array) -> Array:
    """[…, mask of ranks]: the greatest entry for any part of each mask."""
    best = table.copy()
    for rank in range(RANKS):
        without, with_rank = best.reshape(-1, 2, 1 << rank).swapaxes(0, 1)
        np.maximum(with_rank, without, out=with_rank)
    return best


*_, CATEGORY = five_card_values(STANDARD)
