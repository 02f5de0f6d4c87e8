"""Holds an admin's edits to the rules that players meet."""

from typing import Any

from django import forms
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm

from cardsite.pages.forms import refusals_on
from cardsite.players import details, services
from cardsite.players.models import Player


class ChecksDetails(forms.ModelForm[Player]):
    def clean(self) -> dict[str, Any] | None:
        with refusals_on(self):
            if username := self.cleaned_data.get("username"):
                services.name_account(self.instance, username)
            if birthdate := self.cleaned_data.get("birthdate"):
                details.read_birthdate(birthdate)
            if time_zone := self.cleaned_data.get("time_zone"):
                details.read_time_zone(time_zone)
        return super().clean()


class AddForm(ChecksDetails, AdminUserCreationForm):
    pass


class ChangeForm(ChecksDetails, UserChangeForm[Player]):
    class Meta:
        # Django's own field for a username cannot be left empty.
        field_classes = {"username": forms.CharField}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if self.instance.is_guest and (field := self.fields.get("username")):
            field.required = False
            field.help_text = "Give a guest one, and they can have a password."
