"""Each game's tables of hand values.

In every game a hand is worth the best of its pairs of hole cards, of which
Hold'em has only one. So the tables value one pair with a board.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from poker.rules.equity.values import (
    RANK_KEYS,
    RANK_SETS,
    RANKS,
    SET_KEYS,
    Array,
    best_within,
    distinct_ranks,
    five_card_values,
    flush_table,
    plain_table,
    rank_set_ids,
)
from poker.rules.games import Game, Omaha
from poker.rules.hand import HAND_SIZE
from poker.rules.low import low_ranks

LOW = 10_000  # Every low is worth at least this, and no high hand is.
# The masks of two ranks in a suit, after a first row for no such pair.
PAIR_MASKS = np.append(0, (1 << distinct_ranks(2)).sum(axis=1))
# [mask of a pair's ranks in a suit]: where its row of flushes starts.
PAIR_ROWS = np.zeros(1 << RANKS, dtype=np.int32)
PAIR_ROWS[PAIR_MASKS] = np.arange(len(PAIR_MASKS)) << RANKS


@dataclass(frozen=True)
class GameValues:
    """The values of a game in which any five cards play.

    A hi-lo pot has two halves. In the second a hand is worth its low, or
    else its high, so that with no low at the table the high takes both.
    """

    plain: Array  # [half, hole rank set, board rank set], suits ignored.
    flush: Array
    categories: Array  # [value]

    def flushes(self, pairs: Array, boards: Array) -> Array:
        """The best flush, or 0, from masks of the ranks in one suit."""
        return self.flush.take(pairs | boards)


class OmahaValues(GameValues):
    """The values of a game in which both cards of the pair must play."""

    def flushes(self, pairs: Array, boards: Array) -> Array:
        return self.flush.take(PAIR_ROWS.take(pairs) + boards)


def _any_five(game: Game) -> GameValues:
    *_, categories = five_card_values(game.ranking)
    plain, flush = plain_table(game.ranking), flush_table(game.ranking)
    return GameValues(plain[None], flush, categories)


def _two_and_three(game: Game) -> GameValues:
    high, _, categories = five_card_values(game.ranking)
    halves = (
        [high, np.maximum(high, _low_values())] if game.has_low else [high]
    )
    masks = np.arange(1 << RANKS)
    flush = flush_table(game.ranking)[PAIR_MASKS[:, None] | masks]
    flush *= np.bitwise_count(masks) == 3
    plain = np.array([_best_of_triples(values) for values in halves])
    return OmahaValues(plain, best_within(flush), categories)


BUILDERS = {Game: _any_five, Omaha: _two_and_three}


@cache
def values_of(game: Game) -> GameValues:
    return BUILDERS[type(game)](game)


def _best_of_triples(values: Array) -> Array:
    """[hole rank set, board rank set], from the value of each five ranks."""
    with_three = values[rank_set_ids(SET_KEYS[2] + SET_KEYS[3][:, None], 5)]
    keys = RANK_KEYS[RANK_SETS[5]]
    best = np.zeros((len(keys), len(SET_KEYS[2])), dtype=np.int16)
    for places in combinations(range(5), 3):
        triples = rank_set_ids(keys[:, places].sum(axis=1), 3)
        np.maximum(best, with_three[triples], out=best)
    return np.ascontiguousarray(best.T)


def _low_values() -> Array:
    """[five ranks]: the worth of their low, or 0 if they make none."""
    lows = [low_ranks(ranks) for ranks in (RANK_SETS[5] + 2).tolist()]
    whole = (low for low in lows if len(low) == HAND_SIZE)
    worst_first: list[tuple[int, ...]] = sorted(whole, reverse=True)
    value = {low: place for place, low in enumerate(worst_first, LOW)}
    return np.array([value.get(low, 0) for low in lows], dtype=np.int16)
