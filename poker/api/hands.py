"""Reading one hand, and settling a pot."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardField, CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PublicView, takes
from cardsite.refusals import blamed_on
from poker.api.fields import seats_field
from poker.rules import Category, PokerHand, settle

TAGS = ["Poker: hands"]
WHEEL = {
    "category": "straight",
    "description": "Straight, five high",
    "best_five": ["5H", "4D", "3C", "2D", "AH"],
    "highest_card": "5H",
}
KINGS = {
    "category": "three_of_a_kind",
    "description": "Three of a kind, kings",
    "best_five": ["KS", "KD", "KC", "9D", "5H"],
    "highest_card": "KS",
}


class PokerCardsSerializer(serializers.Serializer[Any]):
    cards = CardsField(help_text="Five to seven different cards.")


class PokerHandSerializer(serializers.Serializer[Any]):
    category = serializers.ChoiceField([each.value for each in Category])
    description = serializers.CharField()
    best_five = CardsField(help_text="Groups first, kickers last.")
    highest_card = CardField(help_text="The five, in A-2-3-4-5.")


class ShowdownTableSerializer(serializers.Serializer[Any]):
    hands = seats_field("Two cards each with a board; else five to seven.")
    board = CardsField(default=list, help_text="Three to five cards, or none.")


class ShowdownSerializer(serializers.Serializer[Any]):
    winners = serializers.ListField(
        child=serializers.IntegerField(), help_text="Indexes, from 0."
    )
    hands = PokerHandSerializer(many=True)
    explanation = serializers.CharField(help_text="It counts players from 1.")
    reasons = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        help_text="For each player: why they lose, and any pair left out.",
    )


class PokerHandView(PublicView):
    serializer_class = PokerHandSerializer

    @documented(
        "Read a hand", {"cards": "Ah 2d 3c 4d 5h Ks 9d"}, WHEEL, tags=TAGS
    )
    @takes(PokerCardsSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """The best five of five to seven cards."""
        with blamed_on("cards"):
            return self.respond(PokerHand.best_of(body["cards"]))


class ShowdownView(PublicView):
    serializer_class = ShowdownSerializer

    @documented(
        "Settle a pot",
        {"hands": ["Ah 2d", "Kd Kc"], "board": "3c 4d 5h Ks 9d"},
        {
            "winners": [0],
            "hands": [WHEEL, KINGS],
            "explanation": (
                "A straight, five high, beats three of a kind, kings."
            ),
            "reasons": ["", "Loses to a straight, five high."],
        },
        tags=TAGS,
    )
    @takes(ShowdownTableSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """Who wins among 2 to 9 players, with which five cards, and why."""
        return self.respond(settle(**body))
