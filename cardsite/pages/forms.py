"""Form fields for cards, and refusals shown beside their field."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django.views.decorators.http import require_http_methods

from cardsite.cards import Card, parse_cards
from cardsite.players.details import NAME_LENGTH
from cardsite.players.name_rule import objection_to
from cardsite.refusals import Refusal

shows_and_takes_form = require_http_methods(["GET", "HEAD", "POST"])


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class CardsInput(forms.TextInput):
    """A text box that the card picker can fill."""

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        plain = {"autocomplete": "off", "spellcheck": "false"}
        super().__init__({"data-cards": True, **plain, **(attrs or {})})


class CardField(forms.Field):
    """One card in any notation, or None if it is optional and empty."""

    widget = CardsInput

    def to_python(self, value: str | None) -> Card | None:
        with _as_validation_error():
            return Card.parse(value) if value and value.strip() else None


class CardsField(forms.Field):
    """A list of cards in any notation."""

    widget = CardsInput

    def __init__(self, *, limit: int = 520, **options: Any) -> None:
        super().__init__(**options)
        self.limit = limit

    def to_python(self, value: str | None) -> list[Card]:
        with _as_validation_error():
            return parse_cards(value or "", self.limit)


def validate_public_name(name: str) -> None:
    """Refuse a name that others would not be shown.

    One that is too long is left for the service to refuse.
    """
    if len(name) <= NAME_LENGTH and (objection := objection_to(name)):
        raise forms.ValidationError(objection)


@contextmanager
def refusals_on(
    form: forms.BaseForm, field: str | None = None
) -> Iterator[None]:
    """Show a refusal on `form`, beside the field that it names or `field`.

    The block is left early, so the view goes on to draw the form again.
    """
    try:
        yield
    except Refusal as refusal:
        if refusal.retry_after:  # Not the input's fault: keep its status.
            raise
        named = refusal.field if refusal.field in form.fields else field
        form.add_error(named, str(refusal))


@contextmanager
def _as_validation_error() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise forms.ValidationError(str(refusal), refusal.code) from refusal
