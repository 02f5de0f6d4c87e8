"""The cards and algorithms that a page is about, read from its address."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import SystemRandom
from typing import Self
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


class Key(StrEnum):
    """Whether a worksheet has its answer key."""

    SHOWN = ""
    OFF = "off"  # The teacher has left it out, and may add it again.
    WITHHELD = "no"  # A pupil's copy, which does not offer it.


@dataclass(frozen=True)
class Setup:
    """The choices that every link and form of the room hands on."""

    cards: list[Card]
    names: list[str]
    order: Order
    key: str = Key.SHOWN
    refused: str = ""  # Cards that this page cannot take, as they were typed.

    @property
    def algorithm(self) -> Algorithm:
        return ALGORITHMS[self.names[0]]

    def dealt(self, cards: list[Card]) -> Self:
        return replace(self, cards=cards)

    def query(self, **changes: object) -> str:
        state = {
            "cards": format_cards(self.cards) or self.refused,
            "algorithm": self.names,
            "order": self.order if self.order is Order.RANK else "",
            "key": self.key,
        }
        chosen = {name: value for name, value in state.items() if value}
        return urlencode(chosen | changes, doseq=True)

    @property
    def tabs(self) -> dict[str, str]:
        """The queries that take these choices along to the other pages."""
        rival = "insertion" if self.names == ["merge"] else "merge"
        racers = self.names if len(self.names) > 1 else [*self.names, rival]
        return {
            "same": self.query(),
            "race": self.query(algorithm=racers),
            "growth": urlencode({"lesson": self.query()}),
        }


class AlgorithmsField(forms.MultipleChoiceField):
    """Ticked algorithms. A form also sends a blank one, which tells no tick
    at all from an address that leaves the choice to the page."""

    widget = forms.CheckboxSelectMultiple
    default_error_messages = {"required": "Choose an algorithm."}

    def __init__(self, initial: list[str] | None = None) -> None:
        super().__init__(
            label="Algorithms", choices=ALGORITHM_CHOICES, initial=initial
        )

    def to_python(self, value: list[str] | None) -> list[str]:
        return list(dict.fromkeys(filter(None, value or [])))


class SetupForm(forms.Form):
    algorithm = AlgorithmsField()
    order = forms.ChoiceField(
        label="Sort by", choices=ORDER_CHOICES, widget=forms.RadioSelect
    )

    def __init__(self, query: QueryDict, most: int, fewest_names: int) -> None:
        super().__init__(query)
        self.fewest_names = fewest_names
        # The ticks stand by the heading, outside the form that sends them.
        self.fields["algorithm"].widget.attrs["form"] = "choices"
        self.fields["cards"] = CardsField(
            label="Or type or tap your own",
            limit=most,
            help_text=f"Up to {most}, such as QH 10♠ or ace of clubs.",
            error_messages={"required": "Give at least one card."},
        )

    def clean_algorithm(self) -> list[str]:
        names: list[str] = self.cleaned_data["algorithm"]
        if len(names) < self.fewest_names:
            raise forms.ValidationError("Choose two algorithms or more.")
        return names

    def setup(self) -> Setup:
        """The fields that are sound, with the usual values for the others."""
        data, key = self.cleaned_data, self.data.get("key", "")
        ticked = self["algorithm"].data
        names = [name for name in dict.fromkeys(ticked) if name in ALGORITHMS]
        return Setup(
            data.get("cards", []),
            names or ["insertion", "merge"],
            Order(data.get("order", Order.CARD)),
            key if key in list(Key) else Key.SHOWN,
            refused=self["cards"].data or "",
        )


class DealForm(forms.Form):
    deal = forms.ChoiceField(choices=[(deal, deal) for deal in Deal])
    # The algorithm that the buttons name, whatever has been ticked since.
    case_of = forms.CharField(required=False)

    def __init__(self, query: QueryDict, size: int, most: int) -> None:
        super().__init__(query if "deal" in query else None)
        most = min(most, deals.MOST_CARDS_DEALT)
        self.fields["size"] = forms.IntegerField(
            label="Cards to deal",
            min_value=1,
            max_value=most,
            error_messages=dict.fromkeys(
                ["required", "invalid", "min_value", "max_value"],
                f"Deal from 1 to {most} cards.",
            ),
            initial=query.get("size") or min(size or USUAL_SIZE, most),
        )

    def dealt(self, setup: Setup) -> list[Card] | None:
        if self.is_valid():
            asked, rng = self.cleaned_data, SystemRandom()
            deal, size = Deal(asked["deal"]), asked["size"]
            algorithm = ALGORITHMS.get(asked["case_of"], setup.algorithm)
            with refusals_on(self):
                return deal_to_sort(deal, size, algorithm, rng, setup.order)
        return None
