"""The pages that need no script: stability and the worksheet."""

from typing import Any

from cardsite.cards import format_cards, parse_cards
from game.rules.sorting import ALGORITHMS, Order, limits, run_sort
from game.rules.sorting.passes import passes
from game.rules.sorting.ties import ties_at_end, ties_at_start
from game.views.sorting.page import SortPage
from game.views.sorting.setup import Setup


class Stability(SortPage):
    name = "stability"
    example = "7S KH 7D 3S KC 7H 3D"

    def lesson(self, setup: Setup) -> dict[str, Any]:
        has_ties = len({card.rank for card in setup.cards}) < len(setup.cards)
        cards = setup.cards if has_ties else parse_cards(self.example)
        runs = [run_sort(name, cards, order=Order.RANK) for name in ALGORITHMS]
        return {
            "shown": format_cards(cards),
            "dealt": ties_at_start(runs[0]),
            "has_ties": has_ties,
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
        return {
            "exercises": [(run, list(passes(run))) for run in runs],
            "with_key": self.request.GET.get("key") != "no",
        }
