"""What every assignment has, whatever its activity."""

from typing import Any
from uuid import uuid4

from django import forms
from django.utils import timezone

from cardsite.classes.models.work import MOST_ATTEMPTS, TITLE_LENGTH


class AssignmentForm(forms.Form):
    """What may change at any time."""

    title = forms.CharField(max_length=TITLE_LENGTH)
    due = forms.DateTimeField(
        required=False,
        widget=forms.DateTimeInput(
            {"type": "datetime-local"}, "%Y-%m-%dT%H:%M"
        ),
        error_messages={
            "ambiguous_timezone": "The clocks change then. Choose again."
        },
    )
    attempts_allowed = forms.IntegerField(
        label="Attempts",
        min_value=1,
        max_value=MOST_ATTEMPTS,
        initial=1,
        help_text="The best finished one counts.",
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        zone = timezone.get_current_timezone_name().replace("_", " ")
        self.fields["due"].help_text = f"In {zone} time. It may be left empty."


class UnbegunForm(AssignmentForm):
    """Also what is fixed once a pupil has begun."""

    same_cards = forms.TypedChoiceField(
        label="Cards",
        choices=[(True, "The same for all"), (False, "Fresh for each pupil")],
        coerce=lambda chosen: chosen == str(True),
        initial=True,
        widget=forms.RadioSelect,
    )


class NewAssignmentForm(UnbegunForm):
    # It tells a form that is sent twice from a second one just like it.
    draft = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
