"""What the lab needs to know about a sorting algorithm."""

from collections.abc import Callable
from dataclasses import dataclass

from cardsite.cards import Card
from game.rules.sorting.pseudocode import Line
from game.rules.sorting.row import CountingRow

Arrangement = Callable[[list[Card]], list[Card]]


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    """A best or worst case. `arrange` builds it from cards in order.

    `list` leaves them so. Without `arrange` none is known, and `why` says so.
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
    """A sorting function, with all that the lab says about it."""

    name: str
    sort: Callable[[CountingRow], None]
    idea: str
    pseudocode: tuple[Line, ...]
    task: str = ""  # What a worksheet asks for, as a whole sentence.
    one_pass: str = ""  # Without a `task`, the words that name one pass.
    stable: bool
    complexity: Complexity
    best: Case = Case("No best case is known.")
    worst: Case = Case("No worst case is known.")
    marker: str = ""  # What to call the card that `row.mark` points at.
    piles: tuple[str, ...] = ()  # Their names, in the order to lay them out.
    tree: bool = False  # Whether to draw the row as a binary tree too.

    @property
    def title(self) -> str:
        return f"{self.name.capitalize()} sort"


def backwards(cards: list[Card]) -> list[Card]:
    return cards[::-1]
