"""A five-card hand, and the best one among up to seven cards."""

from collections.abc import Iterable, Sized
from functools import total_ordering
from itertools import combinations
from typing import Self

from cardsite.cards import Card, refuse_repeats
from poker.rules.errors import HandError, wrong_count
from poker.rules.strength import (
    LOW_ACE,
    STANDARD,
    Category,
    Ranking,
    strength_of,
)
from poker.rules.wording import TITLES, capitalised, for_count, name_hand

HAND_SIZE = 5
MOST_CARDS = 7


def check_card_count(cards: Sized) -> None:
    if not HAND_SIZE <= len(cards) <= MOST_CARDS:
        message = for_count(
            len(cards),
            "That is 1 card: give 5 to 7.",
            f"That is {len(cards)} cards: give 5 to 7.",
        )
        raise wrong_count(message, len(cards), HAND_SIZE)


class _IsCategory:
    """An attribute that is true for hands of one category."""

    def __init__(self, category: Category) -> None:
        self.category = category

    def __get__(self, hand: "PokerHand | None", owner: type) -> bool:
        return hand is not None and hand.category is self.category


@total_ordering
class PokerHand:
    """Five different cards. Hands compare, and are equal, by strength."""

    __slots__ = ("cards", "strength")

    is_straight_flush = _IsCategory(Category.STRAIGHT_FLUSH)
    is_four_of_a_kind = _IsCategory(Category.FOUR_OF_A_KIND)
    is_full_house = _IsCategory(Category.FULL_HOUSE)
    is_flush = _IsCategory(Category.FLUSH)
    is_straight = _IsCategory(Category.STRAIGHT)
    is_three_of_a_kind = _IsCategory(Category.THREE_OF_A_KIND)
    is_two_pair = _IsCategory(Category.TWO_PAIR)
    is_one_pair = _IsCategory(Category.ONE_PAIR)
    is_no_pair = _IsCategory(Category.NO_PAIR)

    def __init__(
        self, cards: Iterable[Card], ranking: Ranking = STANDARD
    ) -> None:
        self.cards = five = tuple(cards)
        if len(five) != HAND_SIZE:
            raise HandError(f"A hand is 5 cards, not {len(five)}.")
        # Spelled out, since there are 2,598,960 hands to enumerate.
        a, b, c, d, e = five
        if len({a.index, b.index, c.index, d.index, e.index}) != HAND_SIZE:
            refuse_repeats(five)
        numbers = sorted([card.rank.number for card in five], reverse=True)
        suited = a.suit is b.suit is c.suit is d.suit is e.suit
        self.strength = strength_of(tuple(numbers), suited, ranking)

    @classmethod
    def best_of(cls, cards: Iterable[Card]) -> Self:
        """The strongest five of five to seven cards."""
        held = sorted(cards, reverse=True)
        check_card_count(held)
        refuse_repeats(held)
        return max(map(cls, combinations(held, HAND_SIZE)))

    @property
    def category(self) -> Category:
        return self.strength.category

    @property
    def description(self) -> str:
        return capitalised(name_hand(self.strength, TITLES))

    @property
    def highest_card(self) -> Card:
        return max(self.cards, key=lambda c: (self._rank_as_played(c), c))

    @property
    def best_five(self) -> list[Card]:
        """The cards as they are laid down: groups first, kickers last."""
        place = self.strength.ranks.index
        descending = sorted(self.cards, reverse=True)
        return sorted(descending, key=lambda c: place(self._rank_as_played(c)))

    def _rank_as_played(self, card: Card) -> int:
        """The card's rank number, which is 1 for an ace that plays low."""
        number = card.rank.number
        return number if number in self.strength.ranks else LOW_ACE

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PokerHand):
            return NotImplemented
        return self.strength == other.strength

    def __gt__(self, other: object) -> bool:
        if not isinstance(other, PokerHand):
            return NotImplemented
        return self.strength > other.strength

    def __hash__(self) -> int:
        return hash(self.strength)

    def __repr__(self) -> str:
        codes = " ".join(card.code for card in self.best_five)
        return f"<PokerHand {codes}: {self.description}>"
