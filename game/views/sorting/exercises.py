"""The pages that need no script: stability and the worksheet."""

from dataclasses import replace
from typing import Any

from cardsite.cards import format_cards, parse_cards
from game.rules.sorting import deals, run_sort, stability
from game.rules.sorting.passes import passes
from game.views.sorting.base import SortPage
from game.views.sorting.setup import Key, Setup


class StabilityPage(SortPage):
    name = "stability"
    example = "7S KH 7D 3S KC 7H 3D"

    def results(self, setup: Setup) -> dict[str, Any]:
        tied = stability.has_ties(setup.cards)
        cards = setup.cards if tied else parse_cards(self.example)
        runs = stability.runs_by_rank(cards)
        return {
            "shown": format_cards(cards),
            "dealt": stability.ties_at_start(runs[0]),
            "has_ties": tied,
            "results": [(run, stability.ties_at_end(run)) for run in runs],
        }


class WorksheetPage(SortPage):
    name = "worksheet"
    usual_names = ["insertion", "merge"]
    most_cards = deals.MOST_CARDS_ON_A_WORKSHEET

    def results(self, setup: Setup) -> dict[str, Any]:
        runs = [
            run_sort(name, setup.cards, steps=True, order=setup.order)
            for name in setup.names
        ]
        other = Key.OFF if setup.key == Key.SHOWN else Key.SHOWN
        return {
            "exercises": [(run, list(passes(run))) for run in runs],
            "with_key": setup.key == Key.SHOWN,
            "is_chosen": "cards" in self.request.GET,
            "is_pupils": setup.key == Key.WITHHELD,
            "other_key": replace(setup, key=other).query(),
            "link": self.link(setup, key=Key.WITHHELD),
        }
