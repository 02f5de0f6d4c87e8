"""Holds an admin's edits to the rules that players meet."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms

from cardsite.pages.forms import refusals_on
from cardsite.players import details, services
from cardsite.players.admins import require_another_admin
from cardsite.players.lockouts import unlock
from cardsite.players.models import Player
from cardsite.players.name_rule import objection_to

ADMIN_BOXES = ["is_active", "is_staff", "is_superuser"]


class ChecksDetails(forms.ModelForm[Player]):
    def clean(self) -> dict[str, Any] | None:
        with refusals_on(self):
            if username := self.cleaned_data.get("username"):
                services.name_account(self.instance, username)
            if nickname := self.cleaned_data.get("nickname"):
                details.read_name(nickname, "nickname")
            if birthdate := self.cleaned_data.get("birthdate"):
                details.read_birthdate(birthdate)
            if time_zone := self.cleaned_data.get("time_zone"):
                details.read_time_zone(time_zone)
        self._check_new_names()
        return super().clean()

    def _check_new_names(self) -> None:
        """A name for staff passes, since the Staff box may be ticked next."""
        for field in {"username", "nickname"} & set(self.changed_data):
            name = self.cleaned_data.get(field) or ""
            if objection := objection_to(name, is_staff=True):
                self.add_error(field, objection)


class AddForm(ChecksDetails, auth_forms.AdminUserCreationForm):
    pass


class ChangeForm(ChecksDetails, auth_forms.UserChangeForm[Player]):
    class Meta:
        # Django's own field for a username cannot be left empty.
        field_classes = {"username": forms.CharField}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if self.instance.is_guest and (field := self.fields.get("username")):
            field.required = False
            field.help_text = "Give a guest one, and they can have a password."

    def clean_nickname(self) -> str:
        nickname: str = self.cleaned_data["nickname"]
        if not nickname and not self.cleaned_data.get("username"):
            raise forms.ValidationError("A guest needs a nickname.")
        return nickname

    def clean(self) -> dict[str, Any] | None:
        if unticked := [b for b in ADMIN_BOXES if not self.cleaned_data[b]]:
            with refusals_on(self, unticked[0]):
                require_another_admin([self.instance.pk])
        return super().clean()


class PasswordForm(auth_forms.AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("usable_password") == "false":
            with refusals_on(self, "usable_password"):
                require_another_admin([self.user.pk])
        return super().clean()

    def save(self, commit: bool = True) -> Any:
        unlock(self.user)
        return super().save(commit)
