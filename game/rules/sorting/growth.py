"""What each algorithm costs as the deck grows, measured by running it."""

from dataclasses import dataclass
from functools import cache
from itertools import permutations
from math import factorial
from random import Random
from statistics import fmean
from typing import Self

from cardsite.cards import FULL_DECK, Card
from game.rules.sorting.algorithms import ALGORITHMS
from game.rules.sorting.cases import Extreme, find_cases
from game.rules.sorting.goal import MEASURES, Measure
from game.rules.sorting.run import Run, run_sort

SIZES = (*range(2, 17), 20, 26, 32, 39, 46, 52)
EVERY_ORDER_UP_TO = 5
SHUFFLES = 20

Counts = dict[Measure, float]


@dataclass(frozen=True, slots=True)
class GrowthPoint:
    """One algorithm at one size. A case that isn't known is None.

    `best` holds the least of each count and `worst` the most, so the counts
    may be those of different orders. Unless `proved`, they are only the
    least and the most that were found.
    """

    algorithm: str
    size: int
    floor: int
    average: Counts
    best: Counts | None
    worst: Counts | None
    proved: bool

    @classmethod
    def measure(cls, name: str, size: int) -> Self:
        algorithm, cards = ALGORITHMS[name], FULL_DECK[:size]
        cases = [find_cases(algorithm, cards, measure=m) for m in MEASURES]
        best, worst = [c.best for c in cases], [c.worst for c in cases]
        runs = [run_sort(name, deck) for deck in _sample(size)]
        return cls(
            name, size, comparison_floor(size), _average(runs),
            _counts(best), _counts(worst),
            proved=all(found.proved for found in best + worst if found),
        )  # fmt: skip


def comparison_floor(size: int) -> int:
    """⌈log₂ n!⌉: every comparison sort needs this many for some deck."""
    return (factorial(size) - 1).bit_length()


@cache  # The shuffles are seeded, so the answer never changes.
def growth(name: str) -> tuple[GrowthPoint, ...]:
    return tuple(GrowthPoint.measure(name, size) for size in SIZES)


def overtakes(name: str, rival: str, measure: Measure) -> int | None:
    """The size from which `name` is always cheaper on average, if any."""
    since = None
    for ours, theirs in zip(growth(name), growth(rival), strict=True):
        ahead = ours.average[measure] < theirs.average[measure]
        since = (since or ours.size) if ahead else None
    return since


def _sample(size: int) -> list[list[Card]]:
    if size <= EVERY_ORDER_UP_TO:
        return [list(deck) for deck in permutations(FULL_DECK[:size])]
    rng = Random(size)
    decks = [rng.sample(FULL_DECK, size) for _ in range(SHUFFLES)]
    # With its reverse, a deck has exactly the average number of inversions,
    # which takes most of the luck out of a small sample.
    return decks + [deck[::-1] for deck in decks]


def _average(runs: list[Run]) -> Counts:
    return {
        measure: round(fmean(getattr(run, measure) for run in runs), 2)
        for measure in MEASURES
    }


def _counts(extremes: list[Extreme | None]) -> Counts | None:
    """Each measure, from the order that is extreme in it."""
    pairs = zip(MEASURES, extremes, strict=True)
    return {m: getattr(found.run, m) for m, found in pairs if found} or None
