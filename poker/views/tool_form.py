"""The form of a poker tool, whose whole state is its address."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, QueryDict

from cardsite.pages.forms import CardsInput, refusals_on
from cardsite.pages.swaps import is_swap
from cardsite.refusals import Refusal
from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.errors import SeatRefusal, TooFewCards
from poker.views.examples import Examples, example_for
from poker.views.variants import VARIANTS, Variant, variant_in


def cards_box(
    label: str, placeholder: str = "", **sizes: int
) -> forms.CharField:
    """A box for the picker, which tapping.js fills as its `sizes` say."""
    data = {f"data-{name}": size for name, size in sizes.items()}
    widget = CardsInput({"placeholder": placeholder, **data})
    return forms.CharField(label=label, required=False, widget=widget)


def board_box(placeholder: str = "") -> forms.CharField:
    return cards_box("Board", placeholder, size=BOARD_SIZE)


class ToolForm(forms.Form):
    examples: Examples
    state_names: tuple[str, ...]  # An address with none opens the example.
    first_hand: str
    variants = tuple(VARIANTS.values())
    hint = ""  # What is still missing from a table being entered.

    def __init__(self, request: HttpRequest) -> None:
        self.request, self.asked = request, self.read_request(request)
        self.is_live = is_swap(request)
        hand = self.asked.get(self.first_hand, "")
        self.variant = variant_in(self.asked, hand)
        is_given = any(name in self.asked for name in self.state_names)
        self.is_example = not is_given or "dealt" in self.asked
        super().__init__(self.asked if is_given else self.example)
        self.fields = self.make_fields()

    def read_request(self, request: HttpRequest) -> QueryDict:
        return request.GET

    def make_fields(self) -> dict[str, forms.Field]:
        raise NotImplementedError

    @property
    def example(self) -> dict[str, str]:
        return example_for(self.examples, self.variant)

    @property
    def is_submitted(self) -> bool:
        return "go" in self.asked

    @property
    def is_patient(self) -> bool:
        """Whether missing cards may be yet to come, and so no mistake."""
        return self.is_live and not self.is_submitted

    @property
    def state(self) -> dict[str, str]:
        return {name: self.data.get(name, "") for name in self.fields}

    @property
    def query(self) -> str:
        return urlencode(self.variant.query | self.state)

    @cached_property
    def link(self) -> str:
        return self.request.build_absolute_uri(self.url_of(self.state))

    @property
    def card_boxes(self) -> list[forms.BoundField]:
        return [b for b in self if isinstance(b.field.widget, CardsInput)]

    @property
    def first_wrong_box(self) -> forms.BoundField | None:
        return next((box for box in self if box.errors), None)

    @contextmanager
    def showing_refusals(self, field: str | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.show(refusal, field)

    def show(self, refusal: Refusal, field: str | None = None) -> None:
        """Show it by its box, or as a hint if cards are yet to be tapped."""
        label = ""
        if isinstance(refusal, SeatRefusal):
            field, refusal = f"p{refusal.seat + 1}", refusal.cause
            label = f"{self[field].label}: "
        if self.is_patient and isinstance(refusal, TooFewCards):
            self.hint = f"{label}{refusal}"
        elif label:
            self.add_error(field, str(refusal))
        else:
            with refusals_on(self, field):
                raise refusal

    def url_after_button(self) -> str | None:
        """The new address, if a button asked for a different table."""
        if variant := VARIANTS.get(self.asked.get("switch", "")):
            return self.url_of(self.own_state(), variant)
        if "clear" in self.asked:
            return self.url_of(dict.fromkeys(self.fields, ""))
        return None

    def own_state(self) -> dict[str, str]:
        """What goes along to another game: all but a worked example."""
        example = dict.fromkeys(self.fields, "") | self.example
        return {} if self.state == example else self.state

    def url_of(
        self, state: Mapping[str, str], variant: Variant | None = None
    ) -> str:
        query = urlencode({**(variant or self.variant).query, **state})
        return f"{self.request.path}?{query}".removesuffix("?")
