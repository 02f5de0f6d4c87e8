"""One run of one algorithm: the sorted cards, the counts and the steps."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from cardsite.cards import Card
from game.rules.sorting.algorithm import Algorithm
from game.rules.sorting.algorithms import find_algorithm
from game.rules.sorting.recorder import Recorder
from game.rules.sorting.steps import Step
from game.rules.sorting.table import Order, Table


@dataclass(frozen=True, slots=True)
class Run:
    algorithm: Algorithm
    start: list[Card]
    cards: list[Card]
    comparisons: int
    swaps: int
    writes: int
    kept_order: bool  # Whether cards that tie still stand as they were given.
    steps: list[Step]  # Empty unless asked for.

    @property
    def operations(self) -> int:
        return self.comparisons + self.swaps + self.writes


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
    table = Table(cards, order) if recorder is None else recorder
    algorithm.sort(table)
    return Run(
        algorithm, list(cards), [piece.card for piece in table.row],
        table.comparisons, table.swaps, table.writes, _kept_order(table),
        [] if recorder is None else recorder.finish(),
    )  # fmt: skip


def _kept_order(table: Table) -> bool:
    return all(
        one.origin < other.origin
        for one, other in pairwise(table.row)
        if one.key == other.key
    )
