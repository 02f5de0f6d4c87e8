"""A range's equity distribution, arranged for drawing."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from poker.rules.equity.result import HandEquity

STEPS = 200
MARKS = (10, 25, 50, 75, 90)  # Percentages of a range, from its best hand.


class Distribution:
    """Equity against the share of the range that is at least as good."""

    def __init__(self, hands: Sequence[HandEquity]) -> None:
        self.hands = hands
        self.ends = list(accumulate(100 * each.share for each in hands))

    @property
    def points(self) -> str:
        """A line in a square of 100, with no equity at the bottom."""
        across = (100 * step / STEPS for step in range(STEPS + 1))
        return " ".join(f"{x},{100 - self.equity_at(x):.1f}" for x in across)

    @property
    def marks(self) -> list[float]:
        return [self.equity_at(mark) for mark in MARKS]

    def equity_at(self, percent: float) -> float:
        place = min(bisect_left(self.ends, percent), len(self.hands) - 1)
        return 100 * self.hands[place].equity
