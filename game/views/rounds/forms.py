"""The ways to start a round, to end its study, and to guess."""

from django import forms

from cardsite.pages.forms import CardsField, CardsInput
from game.models.rounds import RESPONSE_LENGTH
from game.models.stacks import Stack
from game.rules.round import MOST_CARDS, MOST_MILLISECONDS, RoundKind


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
    """The arguments of `start_round`, for one way to start."""

    kind = RoundKind.BLIND


class BlindForm(StartForm):
    size = size_field(52)


class MemoriseForm(StartForm):
    kind = RoundKind.MEMORISE
    size = size_field(10)
    group_size = forms.TypedChoiceField(
        label="Show them",
        choices=[
            (1, "All at once"),
            (2, "Two at a time, with their story"),
            (3, "Three at a time, with their story"),
        ],
        coerce=int,
        required=False,
    )


class TypedForm(StartForm):
    cards = CardsField(
        label="Your cards",
        limit=MOST_CARDS,
        help_text="Such as 3H 4C, 10♠ or queen of hearts.",
    )
    shuffle = forms.BooleanField(
        label="Shuffle them", required=False, initial=True
    )


class RecitalForm(StartForm):
    kind = RoundKind.STACK
    stack = forms.CharField(max_length=40, widget=forms.Select)
    first = position_field("From position")
    last = position_field("To position")
    cut = forms.BooleanField(label="Start from a random cut", required=False)
    backwards = forms.BooleanField(label="Backwards", required=False)

    def offer(self, stacks: list[Stack]) -> None:
        choices = [(stack.key, stack.name) for stack in stacks]
        self.fields["stack"].widget.choices = choices


START_FORMS: dict[str, type[StartForm]] = {
    "blind": BlindForm,
    "typed": TypedForm,
    "memorise": MemoriseForm,
    "recital": RecitalForm,
}


class RecallForm(forms.Form):
    milliseconds = forms.IntegerField(min_value=0, max_value=MOST_MILLISECONDS)


class GuessForm(forms.Form):
    guess = forms.CharField(
        label="Or type it",
        max_length=RESPONSE_LENGTH,
        widget=CardsInput({"placeholder": "QH, or queen of hearts"}),
    )
    position = forms.IntegerField(widget=forms.HiddenInput)
