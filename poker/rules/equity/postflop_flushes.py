"""What flushes change from the flop on, where there are few enough boards to
compare every pair of types on each."""

import numpy as np

from poker.rules.equity.board_classes import SuitedBoards, SuitState
from poker.rules.equity.holdings import batches
from poker.rules.equity.suit_types import TypeValues, can_flush, ways_off_suit
from poker.rules.equity.values import Array

UNBEATABLE = np.iinfo(np.int16).max
PAIRS_AT_ONCE = 20_000


def postflop_change(
    state: SuitState, boards: SuitedBoards, ours: Array, theirs: Array
) -> Array:
    """[our type, their type]: wins with flushes, less wins without."""
    change = np.zeros((len(ours), len(theirs)), dtype=np.int32)
    we_can, they_can = can_flush(ours, boards), can_flush(theirs, boards)
    # Only the pairs in which one hand or both can make the flush.
    for us, them in (we_can, they_can | True), (~we_can, they_can):
        if us.any() and them.any():
            block = _change(state, boards, ours[us], theirs[them])
            change[np.ix_(us, them)] = block
    return change


def _change(
    state: SuitState, boards: SuitedBoards, ours: Array, theirs: Array
) -> Array:
    ways = ways_off_suit(state, boards, ours, theirs)
    us, them = TypeValues(ours, boards), TypeValues(theirs, boards)
    for rests in batches(len(ways), ways[0].size, PAIRS_AT_ONCE):
        sides = us.on(rests, blocked=0), them.on(rests, blocked=UNBEATABLE)
        with_flushes, without = map(_count_higher, *sides)
        ways[rests] *= with_flushes - without
    return np.asarray(ways.sum(axis=0))


def _count_higher(ours: Array, theirs: Array) -> Array:
    """[choice, rest, type] values to [rest, our type, their type] wins.
    Bytes add fastest, and a flop leaves at most 78 choices."""
    higher = ours[:, :, :, None] > theirs[:, :, None]
    return np.asarray(higher.view(np.int8).sum(axis=0, dtype=np.int8))
