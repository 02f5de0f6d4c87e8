"""The run-outs on which each combination of one range beats each of another:
a count that ignores suits, plus what each suit's flushes change."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import numpy as np

from poker.rules.equity.board_classes import (
    SuitState,
    suit_states,
    ways_to_draw,
)
from poker.rules.equity.game_values import values_of
from poker.rules.equity.holdings import (
    CARD_KEYS,
    Holdings,
    batches,
    live_cards,
)
from poker.rules.equity.postflop_flushes import postflop_change
from poker.rules.equity.preflop_flushes import preflop_change
from poker.rules.equity.suit_types import RANK_COUNTS, types_of
from poker.rules.equity.values import (
    SET_KEYS,
    SUITS,
    Array,
    rank_set_ids,
)
from poker.rules.games import HOLDEM, Game

TABLE_FILE = Path(__file__).with_name("preflop.npz")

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
    """Counts wins with a board or dead cards. Alike suits share their work."""

    def __init__(self, board: Array, dead: Array, game: Game) -> None:
        self.states = suit_states(board, dead, game)
        self.plain_wins = cache(partial(plain_wins, board, dead, game=game))
        self.flush_wins = cache(flush_wins)

    def wins(self, ours: Holdings, theirs: Holdings) -> Array:
        wins = _look_up(self.plain_wins, ours.rank_sets, theirs.rank_sets)
        for suit, state in enumerate(self.states):
            types = types_of(ours, suit), types_of(theirs, suit)
            wins += _look_up(partial(self.flush_wins, state), *types)
        return wins


def _look_up(
    table: Callable[[Ids, Ids], Array], ours: Array, theirs: Array
) -> Array:
    rows, columns = table_shape(ours, theirs)
    places = np.searchsorted(rows, ours), np.searchsorted(columns, theirs)
    return _cross(table(rows, columns), *places)


def table_shape(ours: Array, theirs: Array) -> tuple[Ids, Ids]:
    """The rows and columns to compute. For ranges that overlap, one square
    table gives both players' wins for less than a table each."""
    rows, columns = distinct_ids(ours), distinct_ids(theirs)
    both = tuple(sorted({*rows, *columns}))
    if table_work(both, both) < 2 * table_work(rows, columns):
        return both, both
    return rows, columns


def table_work(rows: Ids, columns: Ids) -> int:
    """A table's cost. Valuing a hand is about as dear as 20 comparisons."""
    return (len(rows) + 20) * (len(columns) + 20)


def distinct_ids(ids: Array) -> Ids:
    return tuple(np.flatnonzero(np.bincount(ids)).tolist())


def _cross(table: Array, rows: Array, columns: Array) -> Array:
    return table.take(columns, axis=1).take(rows, axis=0)


def ways_left(left: Array, size: int, ours: Array, theirs: Array) -> Array:
    """[rank set to come, our rank set, theirs]: the ways to draw it from
    `left` once both hands are out of the deck."""
    held = RANK_COUNTS[:, ours, None] + RANK_COUNTS[:, None, theirs]
    return ways_to_draw(left[:, None, None] - held, size)


def plain_wins(
    board: Array, dead: Array, ours: Ids, theirs: Ids, game: Game = HOLDEM
) -> Array:
    """[our rank set, their rank set]: wins if flushes did not exist."""
    left, size = live_cards(np.append(board, dead)).sum(axis=1), 5 - len(board)
    boards = rank_set_ids(SET_KEYS[size] + CARD_KEYS[board].sum(), 5)
    values = values_of(game).plain[0].T[boards]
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
    count = postflop_change if state.board else preflop_change
    for boards in state.boards():
        if len(boards.masks):
            change += count(state, boards, rows, columns)
    return change
