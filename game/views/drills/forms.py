"""What to drill, and an answer given without JavaScript."""

from django import forms

from cardsite.pages.forms import CardsField
from game.rules.drills.questions import QuestionKind
from game.views.rounds.forms import position_field


class ScopeForm(forms.Form):
    """What to drill. It is in the query string, to be reloaded and shared."""

    kinds = forms.TypedMultipleChoiceField(
        label="Questions",
        choices=[(kind.value, kind.label) for kind in QuestionKind],
        coerce=QuestionKind,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="With none ticked, all four are asked.",
    )
    first = position_field("From position")
    last = position_field("To position")
    cards = CardsField(label="Only these cards", limit=52, required=False)
    practice = forms.BooleanField(
        label="Practice: ask whether due or not", required=False
    )


class ReplyForm(forms.Form):
    question = forms.CharField(max_length=30)
    turn = forms.IntegerField()
    response = forms.CharField(
        label="Your answer",
        max_length=60,
        required=False,
        widget=forms.TextInput({"autofocus": True, "autocomplete": "off"}),
        help_text="Leave it empty if you don’t know.",
    )
