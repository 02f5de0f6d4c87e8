"""The five-card rule: what a hand is worth, kickers included."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

ACE = 14
LOW_ACE = 1


class Category(StrEnum):
    """A kind of hand, in its usual order, which `number` counts from 0."""

    NO_PAIR = "no_pair"
    ONE_PAIR = "one_pair"
    TWO_PAIR = "two_pair"
    THREE_OF_A_KIND = "three_of_a_kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    FOUR_OF_A_KIND = "four_of_a_kind"
    STRAIGHT_FLUSH = "straight_flush"

    def __init__(self, name: str) -> None:
        self.label = name.replace("_", " ").capitalize()
        self.number = len(type(self).__members__)


CATEGORIES = tuple(Category)
BY_GROUP_SIZES: dict[tuple[int, ...], Category] = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.ONE_PAIR,
}
STRAIGHTS = {False: Category.STRAIGHT, True: Category.STRAIGHT_FLUSH}
# How many of its ranks make a hand what it is. The rest are kickers.
MADE_RANK_COUNTS = dict.fromkeys(Category, 1) | {
    Category.TWO_PAIR: 2,
    Category.FULL_HOUSE: 2,
    Category.STRAIGHT: 5,
    Category.STRAIGHT_FLUSH: 5,
}


@dataclass(frozen=True, eq=False)
class Ranking:
    """An order of five-card hands."""

    order: tuple[Category, ...]  # Weakest first.
    low_straight: tuple[int, ...]  # The ranks that a low ace plays under.


def _swapped(
    order: tuple[Category, ...], one: Category, other: Category
) -> tuple[Category, ...]:
    return tuple({one: other, other: one}.get(each, each) for each in order)


STANDARD = Ranking(CATEGORIES, (5, 4, 3, 2))
# With nine cards to a suit, a flush is rarer than a full house.
SHORT = Ranking(
    _swapped(CATEGORIES, Category.FLUSH, Category.FULL_HOUSE), (9, 8, 7, 6)
)
SHORT_TRIPS_HIGH = Ranking(
    _swapped(SHORT.order, Category.THREE_OF_A_KIND, Category.STRAIGHT),
    SHORT.low_straight,
)


class Strength(NamedTuple):
    """A hand's worth, which compares by category and then rank by rank."""

    level: int  # The category's place in the ranking.
    ranks: tuple[int, ...]  # Each once, weightiest first; a low ace is 1.
    category: Category

    @property
    def made_ranks(self) -> tuple[int, ...]:
        return self.ranks[: MADE_RANK_COUNTS[self.category]]

    @property
    def kickers(self) -> tuple[int, ...]:
        return self.ranks[MADE_RANK_COUNTS[self.category] :]


@cache  # A ranking has only 7,462 answers.
def strength_of(
    numbers: tuple[int, ...], suited: bool, ranking: Ranking = STANDARD
) -> Strength:
    """The worth of five ranks from 2 to 14, given highest first."""
    ranks, sizes = zip(*Counter(numbers).most_common(), strict=True)
    if sizes in BY_GROUP_SIZES:
        category = BY_GROUP_SIZES[sizes]
    elif ranks == (ACE, *ranking.low_straight):
        category, ranks = STRAIGHTS[suited], (*ranking.low_straight, LOW_ACE)
    elif ranks[0] - ranks[-1] == 4:
        category = STRAIGHTS[suited]
    else:
        category = Category.FLUSH if suited else Category.NO_PAIR
    return Strength(ranking.order.index(category), ranks, category)
