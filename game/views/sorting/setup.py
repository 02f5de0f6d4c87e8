"""The cards and algorithms that a page is about, read from its address."""

from dataclasses import dataclass
from typing import Any, ClassVar
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views import View

from cardsite.cards import Card, format_cards
from cardsite.pages.forms import CardsField, refusals_on
from game.rules.sorting import ALGORITHMS, Algorithm, Order, limits
from game.rules.sorting.deals import Deal
from game.services.sorting import deal_cards

ALGORITHM_CHOICES = [(name, name.capitalize()) for name in ALGORITHMS]
ORDER_CHOICES = [(Order.CARD, "Rank, then suit"), (Order.RANK, "Rank alone")]
USUAL_SIZE = 8


@dataclass(frozen=True)
class Setup:
    cards: list[Card]
    names: list[str]
    order: Order

    @property
    def algorithm(self) -> Algorithm:
        return ALGORITHMS[self.names[0]]

    def query(self, **changes: object) -> str:
        state = {
            "cards": format_cards(self.cards),
            "algorithm": self.names,
            **({"order": self.order} if self.order is Order.RANK else {}),
        }
        return urlencode(state | changes, doseq=True)


class SetupForm(forms.Form):
    algorithm = forms.MultipleChoiceField(
        label="Algorithms",
        choices=ALGORITHM_CHOICES,
        widget=forms.CheckboxSelectMultiple,
    )
    order = forms.ChoiceField(
        label="Sort by", choices=ORDER_CHOICES, widget=forms.RadioSelect
    )

    def __init__(self, query: QueryDict, most: int, fewest_names: int) -> None:
        super().__init__(query)
        self.fewest_names = fewest_names
        self.fields["cards"] = CardsField(
            label="Or type or tap your own",
            limit=most,
            help_text=f"Up to {most}, such as QH 10♠ or ace of clubs.",
            error_messages={"required": "Give at least one card."},
        )

    def clean_algorithm(self) -> list[str]:
        names = list(dict.fromkeys(self.cleaned_data["algorithm"]))
        if len(names) < self.fewest_names:
            raise forms.ValidationError("Choose two algorithms or more.")
        return names

    def setup(self) -> Setup:
        """Of the fields that are sound, with the usual for the others."""
        data = self.cleaned_data
        return Setup(
            data.get("cards", []),
            data.get("algorithm", ["insertion", "merge"]),
            Order(data.get("order", Order.CARD)),
        )


class DealForm(forms.Form):
    deal = forms.ChoiceField(choices=[(deal, deal) for deal in Deal])

    def __init__(self, query: QueryDict, size: int, most: int) -> None:
        super().__init__(query if "deal" in query else None)
        most = min(most, limits.MOST_CARDS_DEALT)
        self.fields["size"] = forms.IntegerField(
            label="Cards to deal",
            min_value=1,
            max_value=most,
            initial=min(size or USUAL_SIZE, most),
        )

    def dealt(self, algorithm: Algorithm) -> list[Card] | None:
        if self.is_valid():
            deal, size = self.cleaned_data["deal"], self.cleaned_data["size"]
            with refusals_on(self):
                return deal_cards(Deal(deal), size, algorithm)
        return None


class SortPage(View):
    """Opens on an example, and answers a deal with the new cards' address."""

    name: ClassVar[str]
    example: ClassVar[str] = "9D 4S KH 2C 7H AS 5D JC"
    usual_names: ClassVar[list[str]] = ["insertion"]
    fewest_names: ClassVar[int] = 1
    most_cards: ClassVar[int] = limits.MOST_CARDS_WITH_STEPS

    def lesson(self, setup: Setup) -> dict[str, Any]:
        """What the page shows of a sound setup."""
        raise NotImplementedError

    def get(self, request: HttpRequest) -> HttpResponse:
        form = SetupForm(self._query(), self.most_cards, self.fewest_names)
        is_sound, setup = form.is_valid(), form.setup()
        dealer = DealForm(request.GET, len(setup.cards), self.most_cards)
        if cards := dealer.dealt(setup.algorithm):
            query = setup.query(cards=format_cards(cards))
            return redirect(f"{request.path}?{query}")
        context = {"form": form, "dealer": dealer, "setup": setup}
        context |= {"links": _links(setup), "algorithms": ALGORITHMS.values()}
        lesson = self.lesson(setup) if is_sound else {}
        template = f"game/sorting/{self.name}.html"
        return render(request, template, context | lesson)

    def _query(self) -> QueryDict:
        query = self.request.GET.copy()
        query.setdefault("cards", self.example)
        query.setdefault("order", Order.CARD)
        query.setlistdefault("algorithm", self.usual_names[:])
        return query


def _links(setup: Setup) -> dict[str, str]:
    """The queries that take these cards along to the other pages."""
    if not setup.cards:
        return {}
    rival = "insertion" if setup.names == ["merge"] else "merge"
    racers = setup.names if len(setup.names) > 1 else [*setup.names, rival]
    fits = len(setup.cards) <= limits.MOST_CARDS_ON_A_WORKSHEET
    has_ties = len({card.rank for card in setup.cards}) < len(setup.cards)
    return {
        "same": setup.query(),
        "race": setup.query(algorithm=racers),
        "worksheet": setup.query() if fits else "",
        "stability": setup.query() if has_ties else "",
    }
