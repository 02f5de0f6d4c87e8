"""One moment of a sort, with all that it takes to draw it.

Steps come by the thousand and leave as JSON, so they are plain dicts.
"""

from enum import StrEnum
from typing import TypedDict

from cardsite.cards import Card


class Action(StrEnum):
    COMPARE = "compare"
    SWAP = "swap"
    WRITE = "write"
    SPLIT = "split"
    CUT = "cut"
    MARK = "mark"
    REMARK = "remark"
    DONE = "done"


# The actions that are counted, and that take a tick in a race.
OPERATIONS = frozenset({Action.COMPARE, Action.SWAP, Action.WRITE})


class Move(TypedDict):
    """A card goes to a place in a pile or, with no pile, in the row."""

    card: int
    pile: str | None
    place: int


class Step(TypedDict):
    """One operation, and the counts after it. Cards go by where they began."""

    action: Action
    text: str
    line: int | None
    cards: list[int]
    moves: list[Move]
    pass_number: int
    span: tuple[int, int]
    marked: int | None
    divider: int | None
    settled: list[int]
    comparisons: int
    swaps: int
    writes: int


def short_name(card: Card) -> str:
    return card.rank.code + card.suit.symbol
