"""The run-outs on which each combination of one range beats each of another:
a count that ignores suits, plus what each suit's flushes change."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from poker.rules.equity.batches import batches
from poker.rules.equity.board_classes import (
    SuitedBoards,
    SuitState,
    suit_states,
    ways_to_draw,
)
from poker.rules.equity.holdings import CARD_KEYS, Holdings, live_cards
from poker.rules.equity.suit_types import (
    RANK_COUNTS,
    TypeValues,
    can_flush,
    types_of,
    ways_off_suit,
)
from poker.rules.equity.tables import (
    PLAIN,
    SET_KEYS,
    SUITS,
    Array,
    rank_set_ids,
)

TABLE_FILE = Path(__file__).with_name("preflop.npz")
UNBEATABLE = np.iinfo(np.int16).max
PAIRS_AT_ONCE = 20_000
COMPARISONS_AT_ONCE = 1_000_000
BYTE_MAX = 255

Ids = tuple[int, ...]


@cache
def full_deck_tables() -> tuple[Array, Array]:
    """`plain_wins` and `flush_wins` of everything, with no card seen."""
    with np.load(TABLE_FILE) as tables:
        return tables["plain"], tables["flush"]


def look_up_wins(ours: Holdings, theirs: Holdings) -> Array:
    plain, flush = full_deck_tables()
    wins = _cross(plain, ours.rank_sets, theirs.rank_sets)
    for suit in range(SUITS):
        wins += _cross(flush, types_of(ours, suit), types_of(theirs, suit))
    return wins


class WinCounter:
    """For a board or dead cards. Alike suits share their work."""

    def __init__(self, board: Array, dead: Array) -> None:
        self.board, self.dead = board, dead
        self.states = suit_states(board, dead)
        self.flush_wins = cache(flush_wins)

    def wins(self, ours: Holdings, theirs: Holdings) -> Array:
        rows, at_row = present(ours.rank_sets)
        columns, at_column = present(theirs.rank_sets)
        table = plain_wins(self.board, self.dead, rows, columns)
        wins = _cross(table, at_row, at_column)
        for suit, state in enumerate(self.states):
            rows, at_row = present(types_of(ours, suit))
            columns, at_column = present(types_of(theirs, suit))
            table = self.flush_wins(state, rows, columns)
            wins += _cross(table, at_row, at_column)
        return wins


def present(ids: Array) -> tuple[Ids, Array]:
    """The different ids, and the place of each id among them."""
    seen = np.bincount(ids) > 0
    return tuple(np.flatnonzero(seen).tolist()), seen.cumsum()[ids] - 1


def _cross(table: Array, rows: Array, columns: Array) -> Array:
    return table.take(columns, axis=1).take(rows, axis=0)


def ways_left(left: Array, size: int, ours: Array, theirs: Array) -> Array:
    """[rank set to come, our rank set, theirs]: the ways to draw it from
    `left` once both hands are out of the deck."""
    held = RANK_COUNTS[:, ours, None] + RANK_COUNTS[:, None, theirs]
    return ways_to_draw(left[:, None, None] - held, size)


def plain_wins(board: Array, dead: Array, ours: Ids, theirs: Ids) -> Array:
    """[our rank set, their rank set]: wins if flushes did not exist."""
    left, size = live_cards(np.append(board, dead)).sum(axis=1), 5 - len(board)
    values = PLAIN.T[rank_set_ids(SET_KEYS[size] + CARD_KEYS[board].sum(), 5)]
    rows, columns = np.array(ours), np.array(theirs)
    their_values = values.take(columns, axis=1)[:, None]
    wins = np.empty((len(rows), len(columns)), dtype=np.int32)
    for some in batches(len(rows), their_values.size):
        ways = ways_left(left, size, rows[some], columns)
        higher = values.take(rows[some], axis=1)[:, :, None] > their_values
        wins[some] = np.einsum("rab,rab->ab", ways, higher)
    return wins


def flush_wins(state: SuitState, ours: Ids, theirs: Ids) -> Array:
    """[our type, their type]: wins that this suit adds or takes away."""
    rows, columns = np.array(ours), np.array(theirs)
    change = np.zeros((len(rows), len(columns)), dtype=np.int32)
    for boards, us, them in flush_blocks(state, rows, columns):
        block = _change(state, boards, rows[us], columns[them])
        change[us[:, None], them] += block
    return change


def flush_blocks(
    state: SuitState, ours: Array, theirs: Array
) -> Iterator[tuple[SuitedBoards, Array, Array]]:
    """Only the pairs in which one hand or both can make the flush."""
    for boards in state.boards():
        we_can, they_can = can_flush(ours, boards), can_flush(theirs, boards)
        for us, them in (we_can, they_can | True), (~we_can, they_can):
            if us.any() and them.any():
                yield boards, np.flatnonzero(us), np.flatnonzero(them)


def _change(
    state: SuitState, boards: SuitedBoards, ours: Array, theirs: Array
) -> Array:
    ways = ways_off_suit(state, boards, ours, theirs)
    us, them = TypeValues(ours, boards), TypeValues(theirs, boards)
    for rests in batches(len(ways), ways[0].size, PAIRS_AT_ONCE):
        sides = us.on(rests, blocked=0), them.on(rests, blocked=UNBEATABLE)
        with_flushes, without = map(_count_higher, *sides)
        ways[rests] *= with_flushes - without
    return np.asarray(ways.sum(axis=0), dtype=np.int32)


def _count_higher(ours: Array, theirs: Array) -> Array:
    """[choice, rest, type] values to [rest, our type, their type] wins."""
    wins = np.zeros((*ours.shape[1:], theirs.shape[2]), dtype=np.int16)
    # Bytes add much faster than wider numbers, while the sum fits in one.
    most = min(COMPARISONS_AT_ONCE, BYTE_MAX * wins.size)
    for some in batches(len(ours), wins.size, most):
        higher = ours[some, :, :, None] > theirs[some, :, None]
        wins += higher.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return wins
