"""Hole cards as one suit sees them, and the boards that can flush in it."""

from itertools import product

import numpy as np

from poker.rules.equity.board_classes import (
    SuitedBoards,
    SuitState,
    ways_to_draw,
)
from poker.rules.equity.holdings import Holdings, by_suit
from poker.rules.equity.values import RANK_SETS, RANKS, Array

# [rank, hole rank set]: how many cards of that rank it has.
RANK_COUNTS = (
    np.eye(RANKS, dtype=np.int8)[RANK_SETS[2]].sum(axis=1, dtype=np.int8).T
)
# A type is a hole rank set and the mask of its ranks that are in the suit.
TYPE_KEYS = np.unique([
    rank_set << RANKS | one | other
    for rank_set, (high, low) in enumerate(RANK_SETS[2].tolist())
    for one, other in product((0, 1 << high), (0, 1 << low))
])  # fmt: skip
TYPE_RANK_SETS, TYPE_MASKS = np.divmod(TYPE_KEYS, 1 << RANKS)
TYPE_LENGTHS = np.bitwise_count(TYPE_MASKS)
OFF_SUIT_COUNTS = RANK_COUNTS[:, TYPE_RANK_SETS] - (
    TYPE_MASKS >> np.arange(RANKS)[:, None] & 1
).astype(np.int8)


def types_of(hands: Holdings, suit: int) -> Array:
    keys: Array = hands.rank_sets << RANKS | by_suit(hands.masks)[:, suit]
    return np.searchsorted(TYPE_KEYS, keys)


def can_flush(types: Array, boards: SuitedBoards) -> Array:
    enough: Array = TYPE_LENGTHS[types] + boards.length >= 5
    return enough


def ways_off_suit(
    state: SuitState, boards: SuitedBoards, ours: Array, theirs: Array
) -> Array:
    """[rest, our type, their type]: the ways to draw a board's off-suit
    cards once both hands are out of the deck."""
    held = OFF_SUIT_COUNTS[:, ours, None] + OFF_SUIT_COUNTS[:, None, theirs]
    left = np.array(state.off_suit, dtype=np.int8)[:, None, None] - held
    return ways_to_draw(left, boards.rest)


def unblocked(types: Array, boards: SuitedBoards) -> Array:
    """[choice, type]: whether the hand leaves those suited cards free."""
    free: Array = boards.masks[:, None] & TYPE_MASKS[types] == 0
    return free


class TypeValues:
    """What some types are worth on some suited boards."""

    def __init__(self, types: Array, boards: SuitedBoards) -> None:
        self.rank_sets = boards.rank_sets
        self.plain = boards.values.plain[0, TYPE_RANK_SETS[types]]
        self.free = unblocked(types, boards)[:, None]
        self.flushes = boards.values.flush[
            boards.masks[:, None, None] | TYPE_MASKS[types]
        ]

    def on(self, rests: slice, blocked: int) -> tuple[Array, Array]:
        """[choice, rest, type] values with and without flushes. A hand that
        holds one of the board's cards is worth `blocked`."""
        plain = self.plain.take(self.rank_sets[:, rests], axis=1)
        plain = np.moveaxis(plain, 0, -1).copy()
        best = np.maximum(plain, self.flushes)
        free, void = self.free, np.int16(blocked)
        return np.where(free, best, void), np.where(free, plain, void)
