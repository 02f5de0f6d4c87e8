"""The account's forms. They only collect: the services do the checking."""

from typing import Any

from django import forms

from cardsite.classes.views.roster_forms import code_field
from cardsite.pages.forms import validate_public_name
from cardsite.players.models import Player

PASSWORD_ADVICE = "At least 8 characters, and not a common one."


def text(
    label: str, autocomplete: str, kind: str = "text", **options: Any
) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": autocomplete, "type": kind})
    return forms.CharField(label=label, widget=widget, **options)


def secret(label: str, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, widget=widget, strip=False, **options)


def new_password(label: str) -> forms.CharField:
    return secret(label, "new-password", help_text=PASSWORD_ADVICE)


def optional_birthdate() -> forms.CharField:
    return text("Birthdate (optional)", "bday", "date", required=False)


def optional_email() -> forms.CharField:
    use = "It is used only if you forget your password."
    label = "Email (optional)"
    return text(label, "email", "email", required=False, help_text=use)


class SignUpForm(forms.Form):
    username = text("Username", "username", validators=[validate_public_name])
    password = new_password("Password")
    email = optional_email()
    birthdate = optional_birthdate()


class ClassSignUpForm(SignUpForm):
    code = code_field("Class code")
    field_order = ["code"]


class LeavesGuestForm(forms.Form):
    """A sign-in form, where a guest must agree to leave their progress."""

    def __init__(self, player: Player | None, *args: Any, **options: Any):
        super().__init__(*args, **options)
        if player and player.is_guest and not player.is_pupil:
            self.fields["leave_guest"] = forms.BooleanField(
                label=f"Leave {player.name}’s progress behind",
                error_messages={
                    "required": "Tick this, or sign up to keep it."
                },
            )


class PasswordSignInForm(LeavesGuestForm):
    username = text("Username", "username", max_length=150)
    password = secret("Password", "current-password")


class PlayerIdSignInForm(LeavesGuestForm):
    player_id = secret("playerID", "off", help_text="From POST /register.")


class NicknameForm(forms.Form):
    nickname = text("Nickname", "nickname", validators=[validate_public_name])


class ConfirmedForm(forms.Form):
    """Asks for the password, if the account has one."""

    def __init__(self, player: Player, *args: Any, **options: Any):
        super().__init__(*args, **options)
        if player.has_usable_password():
            field = secret("Current password", "current-password")
            self.fields["current_password"] = field
            self.order_fields(self.field_order)


class DetailsForm(ConfirmedForm):
    birthdate = optional_birthdate()
    email = optional_email()


class NewPasswordForm(ConfirmedForm):
    password = new_password("New password")
    username = forms.CharField(widget=forms.HiddenInput, required=False)
    field_order = ["current_password"]


class PlayerIdForm(ConfirmedForm):
    """Names the ID that it replaces, so that a reload replaces no other."""

    replaces = forms.CharField(widget=forms.HiddenInput, required=False)


class DeletionForm(ConfirmedForm):
    sure = forms.BooleanField(label="Delete everything, for good")
