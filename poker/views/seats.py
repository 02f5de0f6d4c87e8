"""A form with a box for each player, whose state is its URL."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest

from cardsite.pages.forms import CardsInput, refusals_on
from cardsite.refusals import Refusal
from poker.rules.errors import SeatRefusal, TooFewCards
from poker.rules.holdem import FEWEST_PLAYERS, MOST_PLAYERS

SEATS = [f"p{number}" for number in range(1, MOST_PLAYERS + 1)]


def text_box(label: str, placeholder: str = "") -> forms.CharField:
    widget = CardsInput({"placeholder": placeholder})
    return forms.CharField(label=label, required=False, widget=widget)


class SeatsForm(forms.Form):
    example: Mapping[str, str]
    placeholder: str
    hint = ""  # What is still missing from a table being entered.

    def __init__(self, request: HttpRequest) -> None:
        names = [*SEATS, *self.base_fields]
        self.is_example = not any(name in request.GET for name in names)
        self.is_live = "HX-Request" in request.headers
        super().__init__(self.example if self.is_example else request.GET)
        given = [n for n, name in enumerate(SEATS, 1) if name in self.data]
        self.seat_names = SEATS[: max([FEWEST_PLAYERS, *given])]
        for number, name in enumerate(self.seat_names, start=1):
            self.fields[name] = text_box(f"Player {number}", self.placeholder)

    @property
    def seats(self) -> list[forms.BoundField]:
        return [self[name] for name in self.seat_names]

    @property
    def can_add(self) -> bool:
        return len(self.seat_names) < MOST_PLAYERS

    @property
    def can_remove(self) -> bool:
        return len(self.seat_names) > FEWEST_PLAYERS

    @property
    def texts(self) -> list[str]:
        return [self.cleaned_data[name] for name in self.seat_names]

    @property
    def players(self) -> list[str]:
        """What was typed for each player, less empty seats at the end."""
        texts = self.texts
        while texts and not texts[-1]:
            texts.pop()
        return texts

    @property
    def is_ready(self) -> bool:
        return self.is_valid() and len(self.players) >= FEWEST_PLAYERS

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._show(refusal)

    def _show(self, refusal: Refusal) -> None:
        """Show it by its box, or as a hint if cards are yet to be tapped."""
        cause = refusal.cause if isinstance(refusal, SeatRefusal) else refusal
        if self.is_live and isinstance(cause, TooFewCards):
            self.hint = str(refusal)
        elif isinstance(refusal, SeatRefusal):
            self.add_error(SEATS[refusal.seat], str(cause))
        else:
            with refusals_on(self):
                raise refusal

    def url_after_seat_change(self, request: HttpRequest) -> str | None:
        """The new address, if a button asked to add or remove a player."""
        added, removed = "add" in request.GET, request.GET.get("remove")
        if not added and removed is None:
            return None
        kept = [box.value() or "" for box in self.seats if box.name != removed]
        seats = dict(zip(SEATS, kept + [""] * added, strict=False))
        others = {name: self[name].value() or "" for name in self.base_fields}
        # On a table not yet begun, the first card is not for the last seat.
        focus = f"#id_{list(seats)[-1]}" if any(kept) else ""
        return f"{request.path}?{urlencode(seats | others)}{focus}"
