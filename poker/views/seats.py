"""A form with a box for each player, whose state is its URL."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from cardsite.pages.forms import CardsInput, refusals_on
from poker.rules.errors import SeatRefusal
from poker.rules.table import FEWEST_PLAYERS, MOST_PLAYERS

SEATS = [f"p{number}" for number in range(1, MOST_PLAYERS + 1)]


def text_box(label: str, placeholder: str = "") -> forms.CharField:
    widget = CardsInput({"placeholder": placeholder})
    return forms.CharField(label=label, required=False, widget=widget)


class SeatsForm(forms.Form):
    example: Mapping[str, str]
    placeholder: str

    def __init__(self, query: Mapping[str, object]) -> None:
        asks = any(name in query for name in [*SEATS, *self.base_fields])
        super().__init__(query if asks else self.example)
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
    def players(self) -> list[str]:
        """Seats still empty at the end are not in the hand yet."""
        texts = [self.cleaned_data[name] for name in self.seat_names]
        while texts and not texts[-1]:
            texts.pop()
        return texts

    @property
    def is_ready(self) -> bool:
        return self.is_valid() and len(self.players) >= FEWEST_PLAYERS

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        with refusals_on(self):
            try:
                yield
            except SeatRefusal as refusal:
                self.add_error(SEATS[refusal.seat], str(refusal.__cause__))

    def reseated(self, request: HttpRequest) -> HttpResponse | None:
        """A redirect, if a button asked to add or remove a player."""
        added, removed = "add" in request.GET, request.GET.get("remove")
        if not added and removed is None:
            return None
        kept = [box.value() or "" for box in self.seats if box.name != removed]
        seats = dict(zip(SEATS, kept + [""] * added, strict=False))
        others = {name: self[name].value() or "" for name in self.base_fields}
        query, last = urlencode(seats | others), list(seats)[-1]
        return redirect(f"{request.path}?{query}#id_{last}")
