"""Running totals of winnings, kept apart for each currency and tournament."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from poker.rules.history.money import Unit

MOST_POINTS = 300


class Result(NamedTuple):
    """What one hand won, in hundredths. Results sort in order of play."""

    played: str
    number: int
    unit: Unit
    winnings: int
    adjusted: int


class Point(NamedTuple):
    """The totals after some hands."""

    hands: int
    winnings: int
    adjusted: int


class Series(NamedTuple):
    unit: Unit
    points: list[Point]  # From no hands to all of them.

    @property
    def total(self) -> Point:
        return self.points[-1]


def running_totals(results: Iterable[Result]) -> list[Series]:
    """A series for each unit, the one with the most hands first."""
    by_unit = defaultdict(list)
    for result in sorted(results):
        by_unit[result.unit].append(result)
    series = [Series(unit, _points(own)) for unit, own in by_unit.items()]
    return sorted(series, key=lambda each: -each.total.hands)


def _points(results: list[Result]) -> list[Point]:
    points = list(accumulate(results, _add, initial=Point(0, 0, 0)))
    step = len(results) // MOST_POINTS + 1
    return [*points[:-1:step], points[-1]]


def _add(total: Point, hand: Result) -> Point:
    return Point(
        total.hands + 1,
        total.winnings + hand.winnings,
        total.adjusted + hand.adjusted,
    )
