"""The cards and algorithms that a page is about, read from its address."""

from dataclasses import dataclass
from random import SystemRandom
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict

from cardsite.cards import Card, format_cards
from cardsite.pages.forms import CardsField, refusals_on
from game.rules.sorting import ALGORITHMS, Algorithm, Order, deals
from game.rules.sorting.deals import Deal, deal_to_sort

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

    @property
    def tabs(self) -> dict[str, str]:
        """The queries that take these cards along to the other pages."""
        if not self.cards:
            return {}
        rival = "insertion" if self.names == ["merge"] else "merge"
        racers = self.names if len(self.names) > 1 else [*self.names, rival]
        fits = len(self.cards) <= deals.MOST_CARDS_ON_A_WORKSHEET
        return {
            "same": self.query(),
            "race": self.query(algorithm=racers),
            "growth": urlencode({"lesson": self.query()}),
            "worksheet": self.query() if fits else "",
        }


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
        """The fields that are sound, with the usual values for the others."""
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
        most = min(most, deals.MOST_CARDS_DEALT)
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
                return deal_to_sort(
                    Deal(deal), size, algorithm, SystemRandom()
                )
        return None
