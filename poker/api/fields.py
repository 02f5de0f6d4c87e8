"""The game and its players, as they arrive in a request."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from poker.rules.deal_sizes import FEWEST_PLAYERS, MOST_PLAYERS
from poker.rules.games import GAMES, HOLDEM

TEXT = {"type": "string"}
WRONG_COUNT = f"Give {FEWEST_PLAYERS} to {MOST_PLAYERS} players."


@extend_schema_field({"oneOf": [TEXT, {"type": "array", "items": TEXT}]})
class SeatField(serializers.Field[str, Any, str, Any]):
    """One player's cards as text, so the rules can name who is at fault."""

    def to_internal_value(self, data: Any) -> str:
        parts = data if isinstance(data, list) else [data]
        if not all(isinstance(part, str) for part in parts):
            raise serializers.ValidationError(
                'Send each player as text, such as "AhKh".'
            )
        return ", ".join(parts)


def game_field(**options: Any) -> serializers.ChoiceField:
    unknown = f"Give one of {', '.join(GAMES)}."
    return serializers.ChoiceField(
        list(GAMES),
        error_messages={"invalid_choice": unknown},
        **(options or {"default": HOLDEM.code}),
    )


def numbers_field(help_text: str, **options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), help_text=help_text, **options
    )


def seats_field(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=SeatField(),
        min_length=FEWEST_PLAYERS,
        max_length=MOST_PLAYERS,
        error_messages={"min_length": WRONG_COUNT, "max_length": WRONG_COUNT},
        help_text=help_text,
    )


def shares_field(help_text: str, **options: Any) -> serializers.DictField:
    return serializers.DictField(
        child=serializers.FloatField(), help_text=help_text, **options
    )


def notes_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(),
        help_text="How any token that tools disagree about was read.",
        **options,
    )
