"""One moment of a sort, with all that it takes to draw it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from cardsite.cards import Card


class Action(StrEnum):
    COMPARE = "compare"
    SWAP = "swap"
    WRITE = "write"
    CUT = "cut"
    MARK = "mark"
    DONE = "done"


class Move(NamedTuple):
    """A card goes to a place in a pile or, with no pile, in the row."""

    card: int
    pile: str | None
    place: int


@dataclass(slots=True)
class Step:
    """A card is named by where it began, and the counts include this step."""

    action: Action
    text: str
    line: int | None
    cards: list[int]
    moves: list[Move]
    pass_number: int
    span: tuple[int, int]
    marked: int | None
    comparisons: int
    swaps: int
    writes: int
    settled: list[int] = field(default_factory=list)


def short_name(card: Card) -> str:
    return card.rank.code + card.suit.symbol
