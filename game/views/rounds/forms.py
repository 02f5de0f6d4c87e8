"""The ways to start a round, and the guess."""

from django import forms

from cardsite.pages.forms import CardsField, CardsInput
from cardsite.players.models import Player
from game.models.rounds import RESPONSE_LENGTH, StoredRound
from game.models.stacks import Stack
from game.rules.round import MOST_CARDS, RoundKind
from game.services import rounds


def size_field(initial: int) -> forms.IntegerField:
    return forms.IntegerField(
        label="How many cards?",
        min_value=1,
        max_value=MOST_CARDS,
        initial=initial,
    )


def position_field(label: str) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, min_value=1, max_value=52, required=False
    )


class StartForm(forms.Form):
    def start(self, player: Player) -> StoredRound:
        raise NotImplementedError


class BlindForm(StartForm):
    size = size_field(52)

    def start(self, player: Player) -> StoredRound:
        return rounds.start_dealt(player, RoundKind.BLIND, **self.cleaned_data)


class MemoriseForm(StartForm):
    size = size_field(10)

    def start(self, player: Player) -> StoredRound:
        size = self.cleaned_data["size"]
        return rounds.start_dealt(player, RoundKind.MEMORISE, size)


class TypedForm(StartForm):
    cards = CardsField(
        label="Your cards",
        limit=MOST_CARDS,
        help_text="Such as 3H 4C, 10♠ or queen of hearts.",
    )
    shuffle = forms.BooleanField(
        label="Shuffle them", required=False, initial=True
    )

    def start(self, player: Player) -> StoredRound:
        return rounds.start_chosen(player, **self.cleaned_data)


class RecitalForm(StartForm):
    stack = forms.CharField(max_length=40, widget=forms.Select)
    first = position_field("From position")
    last = position_field("To position")
    cut = forms.BooleanField(label="Start from a random cut", required=False)

    def offer(self, stacks: list[Stack]) -> None:
        choices = [(stack.key, stack.name) for stack in stacks]
        self.fields["stack"].widget.choices = choices

    def start(self, player: Player) -> StoredRound:
        return rounds.start_recital(player, **self.cleaned_data)


class GuessForm(forms.Form):
    guess = forms.CharField(
        label="Or type it",
        max_length=RESPONSE_LENGTH,
        widget=CardsInput({"placeholder": "QH, or queen of hearts"}),
    )
    position = forms.IntegerField(widget=forms.HiddenInput)
