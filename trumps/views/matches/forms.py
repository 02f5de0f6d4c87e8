"""The forms of the match pages."""

from typing import Any

from django import forms

from cardsite.pages.forms import validate_public_name
from cardsite.players.details import NAME_LENGTH
from trumps.rules.bots import BOTS
from trumps.rules.match import DEFAULT_ROUND_LIMIT, MAX_SEATS
from trumps.views.game_form import GameForm, Offer

FRIEND, ANYONE = "friend", "anyone"
CODE_BOX = {"autocapitalize": "characters", "autocomplete": "off"}
BOT_CHOICES = [(name, f"{name.title()} bot") for name in BOTS]
SEAT_CHOICES = [
    ("", "Nobody"),
    (FRIEND, "A friend"),
    (ANYONE, "Anyone"),
    *BOT_CHOICES,
]
SEAT_FIELDS = {f"seat_{n}": f"Seat {n}" for n in range(2, MAX_SEATS + 1)}


class MatchForm(GameForm):
    rated = forms.BooleanField(
        label="Rated game",
        required=False,
        help_text="It needs a shipped pack, "
        f"{DEFAULT_ROUND_LIMIT} rounds and one rival, who is not the easy "
        "bot. The first pick is drawn by lot.",
    )

    def settings(self) -> dict[str, Any]:
        names = "round_limit", "turn_seconds", "rated"
        return {name: self.cleaned_data[name] for name in names}


class OpenTableForm(MatchForm):
    """A table for two, open to anyone or to one player."""

    leads_with_shipped = True

    challenge = forms.CharField(
        label="Challenge by name",
        max_length=NAME_LENGTH,
        required=False,
        help_text="Leave it empty to play anyone. A pack of your own "
        "needs a name here.",
    )

    def settings(self) -> dict[str, Any]:
        name = self.cleaned_data["challenge"]
        rival = {"open_seats": 1, "challenge": name, "listed": not name}
        return super().settings() | rival


class NewMatchForm(MatchForm):
    nickname = forms.CharField(
        validators=[validate_public_name],
        label="Seat 1: you",
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"placeholder": "Your name"}),
    )

    def __init__(self, data: Any, offer: Offer, rated: bool = False) -> None:
        super().__init__(data, offer)
        rival = "normal" if rated else "easy"
        self.initial = {"seat_2": rival, "rated": rated}
        for name, label in SEAT_FIELDS.items():
            self.fields[name] = forms.ChoiceField(
                label=label, choices=SEAT_CHOICES, required=False
            )

    @property
    def seats(self) -> list[forms.BoundField]:
        return [self[name] for name in SEAT_FIELDS]

    def clean(self) -> None:
        if not any(self.cleaned_data.get(name) for name in SEAT_FIELDS):
            self.add_error("seat_2", "Seat a friend or a bot to play against.")

    def settings(self) -> dict[str, Any]:
        seats = [self.cleaned_data[name] for name in SEAT_FIELDS]
        return super().settings() | {
            "bots": [seat for seat in seats if seat in BOTS],
            "open_seats": seats.count(FRIEND) + seats.count(ANYONE),
            "listed": ANYONE in seats,
            "nickname": self.cleaned_data["nickname"],
        }


class CodeForm(forms.Form):
    code = forms.CharField(
        label="A table’s code",
        max_length=NAME_LENGTH,
        widget=forms.TextInput(CODE_BOX),
    )


class JoinForm(forms.Form):
    nickname = forms.CharField(
        validators=[validate_public_name],
        label="Your name at the table",
        max_length=NAME_LENGTH,
        required=False,
        help_text="Optional. You need no account.",
    )


class StartForm(forms.Form):
    bot = forms.ChoiceField(
        label="Give the open seats to",
        choices=[*BOT_CHOICES, ("", "Nobody")],
        initial="normal",
        required=False,
    )


class MoveForm(forms.Form):
    stat = forms.CharField()
    round = forms.IntegerField()
