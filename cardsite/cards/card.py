from dataclasses import dataclass, field
from enum import StrEnum
from itertools import islice
from typing import Self

from cardsite.cards import notation
from cardsite.cards.errors import CardError
from cardsite.refusals import quoted


class Rank(StrEnum):
    """Equal to its name, so order ranks by `number`, not with `<`."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "Jack"
    QUEEN = "Queen"
    KING = "King"
    ACE = "Ace"

    def __init__(self, name: str) -> None:
        self.code = name if name.isdigit() else name[0]
        self.number = len(type(self).__members__) + 2

    @staticmethod
    def parse(text: object) -> "Rank":
        return _RANKS[notation.rank_code(text)]


class Suit(StrEnum):
    """The suits in rising order, which `number` counts from 0."""

    CLUBS = "Clubs"
    DIAMONDS = "Diamonds"
    HEARTS = "Hearts"
    SPADES = "Spades"

    def __init__(self, name: str) -> None:
        self.code = name[0]
        self.number = len(type(self).__members__)
        self.symbol = "♣♦♥♠"[self.number]

    @staticmethod
    def parse(text: object) -> "Suit":
        return _SUITS[notation.suit_code(text)]


_RANKS = {rank.code: rank for rank in Rank}
_SUITS = {suit.code: suit for suit in Suit}


@dataclass(frozen=True, order=True, slots=True, init=False, repr=False)
class Card:
    """A playing card. Cards order by rank, ace high, and then by suit."""

    index: int  # Its place in FULL_DECK, from 0 (2C) to 51 (AS).
    rank: Rank = field(compare=False)
    suit: Suit = field(compare=False)

    def __init__(self, value: str | int, suit: str) -> None:
        object.__setattr__(self, "rank", Rank.parse(value))
        object.__setattr__(self, "suit", Suit.parse(suit))
        index = (self.rank.number - 2) * len(Suit) + self.suit.number
        object.__setattr__(self, "index", index)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Exactly one card, in any notation."""
        found = list(islice(notation.scan(text), 2))
        if not found:
            raise notation.not_a_card(text)
        if len(found) > 1:
            raise CardError(f"{quoted(text)} is more than one card.")
        return cls(*found[0])

    @property
    def value(self) -> Rank:
        return self.rank

    @property
    def code(self) -> str:
        return self.rank.code + self.suit.code

    def has_same_rank(self, other: "Card") -> bool:
        return self.rank is other.rank

    def has_same_suit(self, other: "Card") -> bool:
        return self.suit is other.suit

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"

    def __repr__(self) -> str:
        return f"Card({self.rank.value!r}, {self.suit.value!r})"


FULL_DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
