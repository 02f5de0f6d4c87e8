"""What to drill, and an answer given without JavaScript."""

from django import forms
from django.forms.boundfield import BoundWidget

from cardsite.pages.forms import CardsField
from game.rules.drills.exercises import KINDS
from game.rules.drills.questions import QuestionKind
from game.views.rounds.forms import RecitalForm, position_field


class ScopeForm(forms.Form):
    """What to drill. It is in the query string, to be reloaded and shared."""

    kinds = forms.TypedMultipleChoiceField(
        label="Questions",
        choices=[(name, kind.label) for name, kind in KINDS.items()],
        coerce=KINDS.__getitem__,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    first = position_field("From position")
    last = position_field("To position")
    cards = CardsField(label="Only these cards", limit=52, required=False)
    practice = forms.BooleanField(label="Practise, due or not", required=False)

    @property
    def question_boxes(self) -> list[BoundWidget]:
        return list(self["kinds"])[: len(QuestionKind)]

    @property
    def exercise_boxes(self) -> list[BoundWidget]:
        return list(self["kinds"])[len(QuestionKind) :]


class ReplyForm(forms.Form):
    question = forms.CharField(max_length=40)
    turn = forms.IntegerField()
    response = forms.CharField(
        label="Your answer",
        max_length=60,
        required=False,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
        help_text="Leave it empty if you don’t know.",
    )


def trainer_forms() -> dict[str, forms.Form]:
    """The forms that the trainer's script fills in and reads."""
    return {
        "options": ScopeForm(),
        "recital": RecitalForm(auto_id="recital_%s"),
    }
