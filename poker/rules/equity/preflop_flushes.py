"""What flushes change before the flop, where a suit's ranks can be chosen in
hundreds of ways. Each choice is one bit, so 64 are counted at a time."""

from collections.abc import Iterator

import numpy as np

from poker.rules.equity.board_classes import SuitedBoards, SuitState
from poker.rules.equity.suit_types import (
    TYPE_MASKS,
    TYPE_RANK_SETS,
    can_flush,
    unblocked,
    ways_off_suit,
)
from poker.rules.equity.values import Array
from poker.rules.strength import Category

WORD = 64


def preflop_change(
    state: SuitState, boards: SuitedBoards, ours: Array, theirs: Array
) -> Array:
    """[our type, their type]: wins with flushes, less wins without."""
    change = np.zeros((len(ours), len(theirs)), dtype=np.int32)
    us, them = FlushSide(ours, boards), FlushSide(theirs, boards)
    for place, columns, gains in FlushComparison(us, them, boards).gains():
        types = ours[place : place + 1], theirs[columns]
        ways = ways_off_suit(state, boards, *types)[:, 0]
        change[place, columns] = (ways * gains).sum(axis=0)
    return change


class FlushSide:
    """One player's types on some suited boards. Values are [row, word, rest,
    bit], and bits are [word, rest, type]."""

    def __init__(self, types: Array, boards: SuitedBoards) -> None:
        held, self.rows = np.unique(TYPE_RANK_SETS[types], return_inverse=True)
        self.plain = boards.values.plain[0, held].take(
            _in_words(boards.rank_sets.T), axis=1
        )
        self.can_flush = can_flush(types, boards)
        suited = TYPE_MASKS[types][:, None, None] | boards.masks
        self.flushes = _in_words(boards.values.flush[suited])
        self.free = _pack_bits(_in_words(unblocked(types, boards).T[:, None]))

    def plain_below(self, values: Array | int) -> Array:
        return _pack_bits(self.plain < values).take(self.rows, axis=2)


class FlushComparison:
    """Our types against theirs, with flushes and without."""

    def __init__(
        self, us: FlushSide, them: FlushSide, boards: SuitedBoards
    ) -> None:
        # No hand without a flush falls among the flushes or the straight
        # flushes, so two values settle each comparison of one with a flush.
        best_flush, best_plain = (
            int(np.flatnonzero(each.number == boards.values.categories)[-1])
            for each in (Category.FLUSH, Category.FOUR_OF_A_KIND)
        )
        self.us, self.them = us, them
        self.flushers = np.flatnonzero(them.can_flush)
        # Our flush wins by topping `to_beat`, or a hand below any flush.
        self.to_beat = them.flushes.copy()
        self.to_beat[~them.can_flush] = best_plain
        self.below_flush = them.plain_below(best_flush) * ~them.can_flush
        # Without one, only a higher category beats an ordinary flush.
        self.above_flush = ~us.plain_below(best_flush)
        their_flushes = them.flushes[self.flushers]
        self.ordinary_flush = _pack_bits(their_flushes <= best_flush)

    def gains(self) -> Iterator[tuple[int, Array | slice, Array]]:
        """Each of our types, those of theirs that a flush can matter against,
        and [rest, their type]: the choices that flushes gain for it."""
        for row, plain in enumerate(self.us.plain):
            without = self.them.plain_below(plain)
            for place in np.flatnonzero(self.us.rows == row).tolist():
                yield place, *self._gain(place, without)

    def _gain(self, place: int, without: Array) -> tuple[Array | slice, Array]:
        free = self.us.free[..., place, None] & self.them.free
        columns: Array | slice = slice(None)
        if self.us.can_flush[place]:
            higher = _pack_bits(self.us.flushes[place] > self.to_beat)
            won = higher | self.below_flush
        else:
            won = self.above_flush[..., place, None] & self.ordinary_flush
            columns = self.flushers
            free, without = free.take(columns, 2), without.take(columns, 2)
        return columns, _count_bits(won & free) - _count_bits(without & free)


def _count_bits(bits: Array) -> Array:
    return np.asarray(np.bitwise_count(bits).sum(axis=0, dtype=np.int16))


def _in_words(by_choice: Array) -> Array:
    """[…, rest, choice] to […, word, rest, bit], filled out with zeros."""
    *others, choices = by_choice.shape
    words = -(-choices // WORD)
    padded = np.zeros((*others, words * WORD), by_choice.dtype)
    padded[..., :choices] = by_choice
    return padded.reshape(*others, words, WORD).swapaxes(-2, -3).copy()


def _pack_bits(flags: Array) -> Array:
    """[type, word, rest, bit] to [word, rest, type]."""
    words = np.packbits(flags).view(np.uint64).reshape(flags.shape[:-1])
    return words.transpose(1, 2, 0).copy()
