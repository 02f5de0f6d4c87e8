"""Several algorithms on the same cards, one operation a tick."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardsite.cards import Card
from game.rules.sorting.row import Order
from game.rules.sorting.run import Run, run_sort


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
    """A lane for each algorithm, in the order named."""
    runs = [run_sort(name, cards, steps=steps, order=order) for name in names]
    return [
        Lane(run, 1 + sum(other.operations < run.operations for other in runs))
        for run in runs
    ]
