"""The forms of pass and play."""

from typing import Any

from django import forms

from cardsite.players.details import NAME_LENGTH
from trumps.models.matches import NO_CLOCK, Match
from trumps.rules.durations import time_in_words
from trumps.rules.match import MAX_SEATS, MIN_SEATS
from trumps.views.game_form import GameForm, Offer
from trumps.views.matches.forms import BOT_CHOICES, MoveForm

NAME_FIELDS = {f"name_{n}": f"Player {n}" for n in range(1, MAX_SEATS + 1)}
BOT_FIELDS = {
    f"bot_{n}": f"Bot {n}" for n in range(1, MAX_SEATS - MIN_SEATS + 1)
}
CLOCKS = [(seconds, time_in_words(seconds)) for seconds in (15, 30, 60, 300)]


class NewGameForm(GameForm):
    turn_seconds = forms.TypedChoiceField(
        label="Time to pick",
        choices=[(NO_CLOCK, "No clock"), *CLOCKS],
        coerce=int,
        initial=NO_CLOCK,
        help_text="From lifting the cover.",
    )

    def __init__(self, data: Any, offer: Offer) -> None:
        super().__init__(data, offer)
        for key, label in NAME_FIELDS.items():
            self.fields[key] = forms.CharField(
                label=label, max_length=NAME_LENGTH, required=False
            )
        for key, label in BOT_FIELDS.items():
            self.fields[key] = forms.ChoiceField(
                label=label,
                choices=[("", "Nobody"), *BOT_CHOICES],
                required=False,
            )

    @property
    def names(self) -> list[forms.BoundField]:
        return [self[key] for key in NAME_FIELDS]

    @property
    def bots(self) -> list[forms.BoundField]:
        return [self[key] for key in BOT_FIELDS]

    @property
    def has_bots(self) -> bool:
        return any(field.value() for field in self.bots)

    def start_from(self, game: Match) -> None:
        """Offer the people, bots and limits of an earlier game."""
        names = [seat.alias for seat in game.seats.all() if seat.is_person]
        bots = [seat.bot for seat in game.seats.all() if seat.bot]
        self.initial = {
            **dict(zip(NAME_FIELDS, names, strict=False)),
            **dict(zip(BOT_FIELDS, bots, strict=False)),
            "round_limit": game.round_limit,
            "turn_seconds": game.turn_seconds,
        }

    def choose_pack_of(self, game: Match) -> None:
        """A game keeps only its pack's name, so it is found by that."""
        same = (pack.pk for pack in self.packs if pack.name == game.pack_name)
        self.initial["pack"] = next(same, None)

    def settings(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {
            "names": [data[key] for key in NAME_FIELDS if data[key]],
            "bots": [data[key] for key in BOT_FIELDS if data[key]],
            "round_limit": data["round_limit"],
            "turn_seconds": data["turn_seconds"],
        }


class CoverForm(forms.Form):
    version = forms.IntegerField()


class SeatForm(forms.Form):
    seat = forms.IntegerField()


class SeatMoveForm(SeatForm, MoveForm):
    """A pick names its seat, as dropping out passes a round's pick on."""
