"""Running an algorithm on some cards, alone or in a race with others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardsite.cards import Card
from game.rules.sorting.algorithm import Algorithm
from game.rules.sorting.algorithms import find_algorithm
from game.rules.sorting.recorder import Recorder
from game.rules.sorting.row import CountingRow, Order
from game.rules.sorting.steps import Step


@dataclass(frozen=True, slots=True)
class Run:
    """A finished sort: where each card ended, and what that cost."""

    algorithm: Algorithm
    order: Order
    start: list[Card]
    origins: list[int]  # For each sorted card, its place at the start.
    comparisons: int
    swaps: int
    writes: int
    steps: list[Step]  # Empty unless asked for.

    @property
    def cards(self) -> list[Card]:
        return [self.start[origin] for origin in self.origins]

    @property
    def operations(self) -> int:
        return self.comparisons + self.swaps + self.writes

    @property
    def kept_order(self) -> bool:
        """Whether cards that tie still stand as they were given."""
        keys = [self.order.key(card) for card in self.start]
        return all(
            one < other
            for one, other in pairwise(self.origins)
            if keys[one] == keys[other]
        )


def run_sort(
    algorithm_name: str,
    cards: Sequence[Card],
    *,
    steps: bool = False,
    order: Order = Order.CARD,
) -> Run:
    """Sort a copy of `cards`, lowest first."""
    algorithm = find_algorithm(algorithm_name)
    recorder = Recorder(cards, order, algorithm.pseudocode) if steps else None
    row = CountingRow(cards, order) if recorder is None else recorder
    algorithm.sort(row)
    return Run(
        algorithm, order, list(cards), [piece.origin for piece in row.pieces],
        row.comparisons, row.swaps, row.writes,
        [] if recorder is None else recorder.finish(),
    )  # fmt: skip


@dataclass(frozen=True, slots=True)
class Lane:
    run: Run
    place: int  # From 1. Lanes that finish together share a place.


def race(
    names: Iterable[str],
    cards: Sequence[Card],
    *,
    steps: bool = False,
    order: Order = Order.CARD,
) -> list[Lane]:
    """A lane for each algorithm, in the order named. Fewest operations win."""
    runs = [run_sort(name, cards, steps=steps, order=order) for name in names]
    return [
        Lane(run, 1 + sum(other.operations < run.operations for other in runs))
        for run in runs
    ]
