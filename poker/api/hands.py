"""Reading one hand."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardField, CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PublicView, takes
from poker.api.fields import game_field
from poker.rules import Category, read_hand

TAGS = ["Poker: hands"]
WHEEL = {
    "category": "straight",
    "description": "Straight, five high",
    "best_five": ["5H", "4D", "3C", "2D", "AH"],
    "highest_card": "5H",
}


class PokerCardsSerializer(serializers.Serializer[Any]):
    cards = CardsField(help_text="Five to seven, or hole cards with a board.")
    board = CardsField(default=list, help_text="Omaha needs one.")
    game = game_field(required=False)


class PokerHandSerializer(serializers.Serializer[Any]):
    category = serializers.ChoiceField([each.value for each in Category])
    description = serializers.CharField()
    best_five = CardsField(help_text="Groups first, kickers last.")
    highest_card = CardField(help_text="The five, in A-2-3-4-5.")


HAND_KEYS = list(PokerHandSerializer().fields)


class LowSerializer(serializers.Serializer[Any]):
    description = serializers.CharField(help_text="Such as 8-6-4-2-A.")
    best_five = CardsField(source="cards", help_text="Highest first.")


class HandReadingSerializer(PokerHandSerializer):
    low = LowSerializer(
        required=False, help_text="In hi-lo, if the hand makes one."
    )
    note = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="With `game`: how this hand may be misread.",
    )


class PokerHandView(PublicView):
    serializer_class = HandReadingSerializer

    @documented(
        "Read a hand", {"cards": "Ah 2d 3c 4d 5h Ks 9d"}, WHEEL, tags=TAGS
    )
    @takes(PokerCardsSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """The best five cards that the game allows."""
        table = read_hand(**body)
        answer = {key: getattr(table.hands[0], key) for key in HAND_KEYS}
        if table.best_low:
            answer["low"] = table.best_low
        if "game" in body:
            answer["note"] = table.reasons[0]
        return self.respond(answer)
