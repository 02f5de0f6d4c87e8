"""The row of cards on which every algorithm works, and its piles."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from cardsite.cards import Card
from game.rules.sorting.pseudocode import Line

HALVES = ("Left", "Right")


class Order(StrEnum):
    """What a comparison looks at."""

    CARD = "card"
    RANK = "rank"

    def key(self, card: Card) -> int:
        return card.rank.number if self is Order.RANK else card.index


@dataclass(frozen=True, slots=True)
class Piece:
    """A card being sorted. Where it began tells it from its twins."""

    origin: int
    card: Card
    key: int


@dataclass(slots=True)
class Pile:
    """Cards set aside from the row. They leave in the order they came."""

    name: str
    pieces: deque[Piece] = field(default_factory=deque)

    def __len__(self) -> int:
        return len(self.pieces)

    @property
    def first(self) -> Piece:
        return self.pieces[0]


class CountingRow:
    """A row of cards that counts what is done to it, and remembers no more."""

    def __init__(self, cards: Sequence[Card], order: Order) -> None:
        self.order = order
        self.pieces = [
            Piece(origin, card, order.key(card))
            for origin, card in enumerate(cards)
        ]
        self.comparisons = self.swaps = self.writes = 0

    def __len__(self) -> int:
        return len(self.pieces)

    def __getitem__(self, place: int) -> Piece:
        return self.pieces[place]

    def higher(self, one: Piece, other: Piece, line: Line) -> bool:
        self.comparisons += 1
        return one.key > other.key

    def swap(self, one: int, other: int, line: Line) -> None:
        self.swaps += 1
        self.pieces[one], self.pieces[other] = (
            self.pieces[other],
            self.pieces[one],
        )

    def deal(self, place: int, pile: Pile, line: Line) -> None:
        """Put one card of the row on a pile, which is a write."""
        self.writes += 1
        pile.pieces.append(self.pieces[place])

    def write(self, place: int, pile: Pile, line: Line) -> None:
        """Put a pile's first card back in the row."""
        self.writes += 1
        self.pieces[place] = pile.pieces.popleft()

    def cut(
        self, low: int, middle: int, high: int, line: Line
    ) -> tuple[Pile, Pile]:
        """Lift two neighbouring runs as piles, which costs nothing."""
        return (
            Pile(HALVES[0], deque(self.pieces[low:middle])),
            Pile(HALVES[1], deque(self.pieces[middle:high])),
        )

    # What follows moves no card: it is for whoever watches the sort.

    def begin_pass(self, low: int, high: int) -> None:
        """A new pass works on the places from `low` up to `high`."""

    def mark(self, place: int, line: Line) -> None:
        """Keep a finger on this card for the rest of the pass."""

    def remark(self, line: Line, sentence: str, *places: int) -> None:
        """Say why a line moves nothing, of the cards in these places."""

    def divide(self, place: int) -> None:
        """Draw a line before this place, from the next step on."""

    def split(self, low: int, middle: int, high: int, line: Line) -> None:
        """These places are about to be sorted as two parts."""

    def settle(self, place: int) -> None:
        """The card in this place will not move again."""
