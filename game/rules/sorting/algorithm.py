"""What the lab needs to know about a sorting algorithm."""

from collections.abc import Callable
from dataclasses import dataclass

from cardsite.cards import Card
from game.rules.sorting.table import Line, Table

Arrangement = Callable[[list[Card]], list[Card]]


@dataclass(frozen=True, slots=True)
class Case:
    """A best or worst case. `arrange` builds it from cards in order.

    Without `arrange` none is known, and `why` says so.
    """

    why: str
    arrange: Arrangement | None = None

    @property
    def known(self) -> bool:
        return self.arrange is not None


@dataclass(frozen=True, slots=True)
class Complexity:
    """The textbook's time, and the space needed beside the row."""

    best: str
    average: str
    worst: str
    space: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Algorithm:
    name: str
    sort: Callable[[Table], None]
    idea: str
    pseudocode: tuple[Line, ...]
    one_pass: str  # Goes on from "Write down the row after each".
    stable: bool
    complexity: Complexity
    best: Case = Case("No best case is known.")
    worst: Case = Case("No worst case is known.")
    marker: str = ""  # What to call the card that `Table.mark` points at.
    piles: tuple[str, ...] = ()  # Their names, in the order to lay them out.
    tree: bool = False  # Whether to draw the row as a binary tree too.

    @property
    def title(self) -> str:
        return f"{self.name.capitalize()} sort"


def in_order(cards: list[Card]) -> list[Card]:
    return cards[:]


def in_reverse(cards: list[Card]) -> list[Card]:
    return cards[::-1]
