"""The pages that need no script: stability and the worksheet."""

from typing import Any

from game.rules.sorting import ALGORITHMS, Order, limits, run_sort
from game.rules.sorting.passes import passes
from game.rules.sorting.ties import ties_at_end, ties_at_start
from game.views.sorting.page import SortPage
from game.views.sorting.setup import Setup


class Stability(SortPage):
    name = "stability"
    example = "7S KH 7D 3S KC 7H 3D"

    def lesson(self, setup: Setup) -> dict[str, Any]:
        runs = [
            run_sort(name, setup.cards, order=Order.RANK)
            for name in ALGORITHMS
        ]
        dealt = ties_at_start(runs[0])
        return {
            "dealt": dealt,
            "has_ties": any(tied.turn for tied in dealt),
            "results": [(run, ties_at_end(run)) for run in runs],
        }


class Worksheet(SortPage):
    name = "worksheet"
    usual_names = ["insertion", "merge"]
    most_cards = limits.MOST_CARDS_ON_A_WORKSHEET

    def lesson(self, setup: Setup) -> dict[str, Any]:
        runs = [
            run_sort(name, setup.cards, steps=True, order=setup.order)
            for name in setup.names
        ]
        return {"exercises": [(run, list(passes(run))) for run in runs]}
