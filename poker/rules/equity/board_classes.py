"""Boards grouped into classes that are all worth the same to everyone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from poker.rules.equity.game_values import GameValues, values_of
from poker.rules.equity.holdings import (
    CARD_BITS,
    CARD_RANKS,
    by_suit,
    live_cards,
)
from poker.rules.equity.values import (
    RANK_KEYS,
    RANK_SETS,
    RANKS,
    SET_KEYS,
    SUITS,
    Array,
    distinct_ranks,
    rank_set_ids,
)
from poker.rules.games import HOLDEM, Game


def ways_to_draw(left: Array, size: int) -> Array:
    """[rank set, …]: the ways to draw it from `left`, [rank, …] cards."""
    ways: Array = np.ones((1, *left.shape[1:]), dtype=np.float32)
    cards = left.astype(np.float32)
    # [(copy, rank), …]: C(n, k + 1) is C(n, k) × (n − k) / (k + 1).
    steps = [np.maximum(cards - k, 0) / (k + 1) for k in range(size or 1)]
    factors = np.concatenate(steps)
    for drawn in range(1, size + 1):
        smaller, step = _last_card(drawn)
        ways = ways.take(smaller, axis=0) * factors.take(step, axis=0)
    return ways.round()


@cache
def _last_card(size: int) -> tuple[Array, Array]:
    """Each rank set as a smaller one, and the (copy, rank) added to it."""
    sets = RANK_SETS[size]
    last = sets[:, -1]
    smaller = rank_set_ids(SET_KEYS[size] - RANK_KEYS[last], size - 1)
    copies = (sets[:, :-1] == last[:, None]).sum(axis=1)
    return smaller, copies * RANKS + last


@dataclass(frozen=True)
class SuitedBoards:
    """Boards with `length` cards of one suit: each is a choice of ranks in
    the suit, and a rank set of `rest` cards still to come off it."""

    length: int
    rest: int
    masks: Array  # [choice]: the board's ranks in the suit.
    rank_sets: Array  # [choice, rest]: of the whole board.
    values: GameValues


@dataclass(frozen=True)
class SuitState:
    """The deck as one suit sees it. Equal states count alike."""

    board: tuple[int, ...]  # The ranks shown so far, in any suit.
    shown: int  # A mask of those in this suit.
    gone: int  # A mask of this suit's ranks that cannot come.
    off_suit: tuple[int, ...]  # Cards of each rank left in the other suits.
    game: Game

    def boards(self, shortest: int = 3) -> Iterator[SuitedBoards]:
        """Those with at least `shortest` cards of the suit."""
        has, to_come = self.shown.bit_count(), 5 - len(self.board)
        for length in range(max(shortest, has), has + to_come + 1):
            masks, rank_sets = _choices(length - has, self.board)
            can = np.flatnonzero(masks & self.gone == 0)
            rest = to_come - length + has
            yield SuitedBoards(
                length,
                rest,
                masks[can] | self.shown,
                rank_sets.take(can, 0),
                values_of(self.game),
            )


def suit_states(
    board: Array, dead: Array, game: Game = HOLDEM
) -> list[SuitState]:
    live = live_cards(np.append(board, dead))
    ranks = tuple(CARD_RANKS[board].tolist())
    shown = by_suit(CARD_BITS[board].sum(keepdims=True))[0].tolist()
    gone = ((1 << np.arange(RANKS)) @ (1 - live)).tolist()
    off_suit = (live.sum(axis=1) - live.T).tolist()
    return [
        SuitState(ranks, shown[suit], gone[suit], tuple(off_suit[suit]), game)
        for suit in range(SUITS)
    ]


@lru_cache(maxsize=16)  # The suits of one job ask for the same ones.
def _choices(size: int, board: tuple[int, ...]) -> tuple[Array, Array]:
    ranks = distinct_ranks(size)
    keys = RANK_KEYS[ranks].sum(axis=1) + RANK_KEYS[list(board)].sum()
    rests = SET_KEYS[5 - len(board) - size]
    return (1 << ranks).sum(axis=1), rank_set_ids(keys[:, None] + rests, 5)
