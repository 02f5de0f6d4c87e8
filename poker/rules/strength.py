"""The five-card rule: what a hand is worth, kickers included."""

from collections import Counter
from enum import StrEnum
from functools import cache
from typing import NamedTuple

ACE = 14
WHEEL = (ACE, 5, 4, 3, 2)


class Category(StrEnum):
    """A kind of hand, in rising order, which `number` counts from 0."""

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
# How many of its ranks make a hand what it is. The rest are kickers.
MADE_RANK_COUNTS = dict.fromkeys(Category, 1) | {
    Category.TWO_PAIR: 2,
    Category.FULL_HOUSE: 2,
    Category.STRAIGHT: 5,
    Category.STRAIGHT_FLUSH: 5,
}


class Strength(NamedTuple):
    """A hand's worth, which compares by category and then rank by rank."""

    level: int  # The category's number.
    ranks: tuple[int, ...]  # Each once, weightiest first; a low ace is 1.

    @property
    def category(self) -> Category:
        return CATEGORIES[self.level]

    @property
    def made_ranks(self) -> tuple[int, ...]:
        return self.ranks[: MADE_RANK_COUNTS[self.category]]

    @property
    def kickers(self) -> tuple[int, ...]:
        return self.ranks[MADE_RANK_COUNTS[self.category] :]


@cache  # There are only 7,462 answers.
def strength_of(numbers: tuple[int, ...], suited: bool) -> Strength:
    """The worth of five ranks from 2 to 14, given highest first."""
    ranks, sizes = zip(*Counter(numbers).most_common(), strict=True)
    if sizes in BY_GROUP_SIZES:
        return Strength(BY_GROUP_SIZES[sizes].number, ranks)
    if ranks == WHEEL:
        ranks = (5, 4, 3, 2, 1)
    if ranks[0] - ranks[-1] == 4:
        category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
    else:
        category = Category.FLUSH if suited else Category.NO_PAIR
    return Strength(category.number, ranks)
