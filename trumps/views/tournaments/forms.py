"""The forms of the tournament pages."""

from typing import Any
from uuid import UUID

from django import forms

from trumps.models.tournaments import FORMATS, NAME_LENGTH, RETURN_GAMES
from trumps.rules.bots import BOTS
from trumps.rules.tournaments import plan
from trumps.services.tournaments.results import SHEETS
from trumps.views.game_form import GameForm, Offer
from trumps.views.matches.forms import JoinForm

BOT_FIELDS = {f"{bot}_bots": bot for bot in BOTS}


class NewTournamentForm(GameForm):
    name = forms.CharField(max_length=NAME_LENGTH)
    school_class = forms.TypedChoiceField(
        label="Who plays",
        coerce=UUID,
        empty_value=None,
        required=False,
        help_text="A class’s pupils are entered for you.",
    )
    format = forms.ChoiceField(
        choices=FORMATS,
        help_text="Swiss pairs those on like scores, for a few rounds. In a "
        "round robin, everyone meets everyone.",
    )
    rounds = forms.IntegerField(
        label="Swiss rounds",
        min_value=1,
        max_value=plan.MAX_SWISS_ROUNDS,
        required=False,
        help_text="If empty, enough to find a winner.",
    )
    return_game = forms.ChoiceField(
        label="How each deal is played",
        choices=RETURN_GAMES,
        help_text="Swapping hands evens out the luck. Reshuffling them keeps "
        "the first game from giving the order away.",
    )
    deals = forms.IntegerField(
        min_value=1,
        max_value=plan.MAX_DEALS,
        initial=1,
        help_text="For each pairing.",
    )

    def __init__(self, data: Any, offer: Offer) -> None:
        super().__init__(data, offer)
        for name, bot in BOT_FIELDS.items():
            self.fields[name] = forms.IntegerField(
                label=f"{bot.title()} bots",
                min_value=0,
                max_value=plan.MAX_ENTRANTS,
                initial=0,
                required=False,
            )

    def offer_classes(self, classes: dict[UUID, str], chosen: str) -> None:
        choices = [("", "Anyone with the link"), *classes.items()]
        self.fields["school_class"].choices = choices  # type: ignore[attr-defined]
        self.initial["school_class"] = chosen
        self.has_classes = bool(classes)

    @property
    def bots(self) -> list[forms.BoundField]:
        return [self[name] for name in BOT_FIELDS]

    def settings(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        del chosen["pack"]
        counts = {bot: chosen.pop(name) for name, bot in BOT_FIELDS.items()}
        chosen["bots"] = [b for b, n in counts.items() for _ in range(n or 0)]
        chosen["class_id"] = chosen.pop("school_class")
        return chosen


class EntryForm(JoinForm):
    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self.fields["nickname"].label = "Your name in the standings"


class WithdrawalForm(forms.Form):
    entrant = forms.IntegerField(required=False)


class SheetForm(forms.Form):
    sheet = forms.ChoiceField(
        choices=[(name, name) for name in SHEETS], required=False
    )
