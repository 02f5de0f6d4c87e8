"""Serializer fields for playing cards."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.utils.html import is_html_input

from cardsite.api.errors import as_field_error
from cardsite.cards import Card, CardError, parse_cards
from cardsite.refusals import Refusal

CODE = {"type": "string", "example": "AS"}


@extend_schema_field(CODE)
class CardField(serializers.Field[Card, Any, str, Any]):
    """Takes one card in any notation, and gives its code."""

    def to_internal_value(self, data: Any) -> Card:
        try:
            return Card.parse(_text(data))
        except Refusal as refusal:
            raise as_field_error(refusal) from refusal

    def to_representation(self, value: Card) -> str:
        return value.code


class CardsField(serializers.Field[list[Card], Any, list[str], Any]):
    """Takes an array or one string of cards, and gives an array of codes."""

    def __init__(self, *, limit: int = 520, **options: Any) -> None:
        super().__init__(**options)
        self.limit = limit

    def get_value(self, dictionary: Any) -> Any:
        if is_html_input(dictionary):  # A form may repeat the field.
            return dictionary.getlist(self.field_name) or empty
        return super().get_value(dictionary)

    def to_internal_value(self, data: Any) -> list[Card]:
        parts = data if isinstance(data, list) else [data]
        try:
            return parse_cards("\n".join(map(_text, parts)), self.limit)
        except Refusal as refusal:
            raise as_field_error(refusal) from refusal

    def to_representation(self, value: list[Card]) -> list[str]:
        return [card.code for card in value]


def _text(data: Any) -> str:
    if not isinstance(data, str):
        raise CardError('Send cards as text, such as "AS" or "10H".')
    return data
