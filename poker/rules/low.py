"""The low hand of a hi-lo game: five different ranks, eight or lower."""

from collections.abc import Iterable
from typing import NamedTuple

from cardsite.cards import Card
from poker.rules.hand import HAND_SIZE
from poker.rules.strength import ACE, LOW_ACE
from poker.rules.wording import name_low

HIGHEST_LOW = 8


class Low(NamedTuple):
    """A low hand. Straights and flushes do not count against it."""

    ranks: tuple[int, ...]  # Highest first, so the least tuple is the best.
    cards: tuple[Card, ...]  # In the same order.

    @property
    def description(self) -> str:
        return name_low(self.ranks)


def low_number(number: int) -> int:
    return LOW_ACE if number == ACE else number


def low_ranks(numbers: Iterable[int]) -> tuple[int, ...]:
    """The different ranks among these that count for a low, highest first."""
    low = {each for each in map(low_number, numbers) if each <= HIGHEST_LOW}
    return tuple(sorted(low, reverse=True))


def low_of(five: Iterable[Card]) -> Low | None:
    """The low that five cards make, if they qualify."""
    by_rank = {low_number(card.rank.number): card for card in five}
    if len(ranks := low_ranks(by_rank)) < HAND_SIZE:
        return None
    return Low(ranks, tuple(by_rank[rank] for rank in ranks))
