"""The chart of winnings, in percentages of its width and height."""

from math import ceil, floor, log10
from typing import NamedTuple

from poker.rules.history.money import Unit
from poker.rules.history.winnings import Series

MOST_GAPS = 5  # Between the rules, about.


class Chart(NamedTuple):
    rules: list[tuple[str, int]]  # Each one's height, and its amount.
    winnings: str  # The points of a polyline, as is the next.
    adjusted: str
    luck: int


def unit_key(unit: Unit) -> str:
    """What an address calls a unit."""
    return unit.currency or unit.tournament or "play"


def chart_of(series: Series) -> Chart:
    hands, winnings, adjusted = zip(*series.points, strict=True)
    marks = _marks(min(winnings + adjusted), max(winnings + adjusted))

    def height(amount: int) -> str:
        return f"{100 * (marks[-1] - amount) / (marks[-1] - marks[0]):.2f}"

    def line(amounts: tuple[int, ...]) -> str:
        across = (100 * count / hands[-1] for count in hands)
        points = zip(across, map(height, amounts), strict=True)
        return " ".join(f"{x:.2f},{y}" for x, y in points)

    rules = [(height(mark), mark) for mark in reversed(marks)]
    luck = winnings[-1] - adjusted[-1]
    return Chart(rules, line(winnings), line(adjusted), luck)


def _marks(lowest: int, highest: int) -> range:
    """Round amounts, evenly spaced, that take in both of these."""
    least = max(1, (highest - lowest) / MOST_GAPS)
    power = 10 ** floor(log10(least))
    step = next(n * power for n in (1, 2, 5, 10) if n * power >= least)
    first = floor(lowest / step)
    last = max(ceil(highest / step), first + 1)
    return range(first * step, last * step + 1, step)
