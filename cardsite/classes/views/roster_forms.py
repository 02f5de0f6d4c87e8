"""The roster's forms. They only collect: the services do the checking."""

from typing import Any, Self

from django import forms

from cardsite.classes.name_lists import Layout
from cardsite.players.models import Player
from cardsite.refusals import quoted

UNREMEMBERED = {"autocomplete": "off", "spellcheck": "false"}


def code_field(label: str, **options: Any) -> forms.CharField:
    widget = forms.TextInput(UNREMEMBERED | {"autocapitalize": "characters"})
    return forms.CharField(
        label=label, max_length=40, widget=widget, **options
    )


def name_field(label: str, **options: Any) -> forms.CharField:
    widget = forms.TextInput(UNREMEMBERED)
    return forms.CharField(label=label, widget=widget, **options)


class EntranceForm(forms.Form):
    shared = forms.BooleanField(
        label="Other people use this device",
        help_text="Closing the browser then signs you out.",
        required=False,
    )


class JoinForm(EntranceForm):
    code = code_field("Class code")
    name = name_field("First name")
    field_order = ["code", "name"]

    def __init__(self, player: Player | None, *args: Any, **options: Any):
        super().__init__(*args, **options)
        if player and not player.is_guest:
            del self.fields["shared"]
        elif player and not player.is_pupil:
            self.fields["afresh"] = forms.BooleanField(
                label=f"I am not {player.name}: start afresh", required=False
            )


class CardForm(EntranceForm):
    card = code_field("Card code", help_text="It has 12 letters and digits.")
    field_order = ["card"]


class ClassForm(forms.Form):
    name = name_field("Class name")


class PupilForm(forms.Form):
    name = name_field("Name in class")


class TeacherForm(forms.Form):
    username = name_field("Their username")


class DeletionForm(forms.Form):
    sure = forms.BooleanField(label="Delete it all, for good")


class NameListForm(forms.Form):
    text = forms.CharField(
        label="Names",
        help_text="Paste a register, or type one name to a line.",
        strip=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
    )
    layout = forms.TypedChoiceField(
        choices=[(layout.value, layout.value) for layout in Layout],
        coerce=Layout,
        empty_value=None,
        required=False,
        widget=forms.HiddenInput,
    )

    @classmethod
    def holding(cls, names: list[str]) -> Self:
        """A fresh form with these names in it, and room to see them."""
        form = cls(initial={"text": "\n".join(names)})
        form.fields["text"].widget.attrs["rows"] = min(len(names) + 1, 16)
        return form

    def ask_for_layout(self, parts: list[str]) -> None:
        """Offer each layout as what it would make of the line in doubt."""
        choices = [
            (layout.value, " and ".join(map(quoted, layout.names_in(parts))))
            for layout in Layout
        ]
        self.fields["layout"].widget = forms.RadioSelect(choices=choices)
