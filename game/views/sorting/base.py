"""The base of every Sort page that takes cards."""

from typing import Any, ClassVar

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views import View

from game.rules.sorting import ALGORITHMS, Order, deals
from game.views.sorting.setup import DealForm, Setup, SetupForm


class SortPage(View):
    """A page about some cards. It opens on an example, and answers a deal
    with the address of the new cards."""

    name: ClassVar[str]
    example: ClassVar[str] = "9D 4S KH 2C 7H AS 5D JC"
    usual_names: ClassVar[list[str]] = ["insertion"]
    fewest_names: ClassVar[int] = 1
    most_cards: ClassVar[int] = deals.MOST_CARDS_WITH_STEPS

    def results(self, setup: Setup) -> dict[str, Any]:
        """What the page shows of a sound setup."""
        raise NotImplementedError

    def get(self, request: HttpRequest) -> HttpResponse:
        form = SetupForm(self._query(), self.most_cards, self.fewest_names)
        is_sound, setup = form.is_valid(), form.setup()
        dealer = DealForm(request.GET, len(setup.cards), self.most_cards)
        if cards := dealer.dealt(setup):
            ticked = [name for name in form["algorithm"].data if name]
            query = setup.dealt(cards).query(algorithm=ticked or "")
            return redirect(f"{request.path}?{query}")
        context = {"form": form, "dealer": dealer, "setup": setup}
        context |= {"algorithms": ALGORITHMS.values(), "tabs": setup.tabs}
        context |= {"link": self.link(setup)}
        results = self.results(setup) if is_sound else {}
        template = f"game/sorting/{self.name}.html"
        return render(request, template, context | results)

    def link(self, setup: Setup, **changes: object) -> str:
        """The page's address in full, to outlast a change of its example."""
        return self.request.build_absolute_uri(f"?{setup.query(**changes)}")

    def _query(self) -> QueryDict:
        query = self.request.GET.copy()
        query.setdefault("cards", self.example)
        query.setdefault("order", Order.CARD)
        query.setlistdefault("algorithm", self.usual_names[:])
        return query
