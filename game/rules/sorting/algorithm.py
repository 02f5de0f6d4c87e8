"""What the lab needs to know about a sorting algorithm."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from cardsite.cards import Card
from game.rules.sorting.goal import Goal
from game.rules.sorting.pseudocode import Line
from game.rules.sorting.row import CountingRow, Order

Arrangement = Callable[[list[Card]], list[Card]]
Plan = Callable[[list[int], Goal], list[int]]


class Proof(Enum):
    """When no order of the same cards can beat a case, in any measure."""

    ALWAYS = auto()
    UNTIED = auto()  # Only if no two cards tie.
    NONE = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    """A best or worst case, and how to build it from cards in order.

    `arrange` rearranges them, and `list` leaves them so. A case that depends
    on ties or on the measure has a `plan`, which takes the cards' keys and
    returns indexes. With neither, no case is known, and `why` says so.
    """

    why: str
    arrange: Arrangement | None = None
    proof: Proof = Proof.NONE
    plan: Plan | None = None

    @property
    def known(self) -> bool:
        return self.arrange is not None or self.plan is not None

    def build(
        self, cards: Sequence[Card], order: Order, goal: Goal
    ) -> list[Card]:
        if self.plan is None:
            return (self.arrange or list)(list(cards))
        keys = [order.key(card) for card in cards]
        return [cards[index] for index in self.plan(keys, goal)]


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
