"""The games, as data."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PublicView
from poker.api.fields import numbers_field
from poker.api.hands import TAGS
from poker.rules.games import GAMES, SHORT_DECK


class PokerGameSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="What `game` takes.")
    name = serializers.CharField()
    summary = serializers.CharField()
    deck = CardsField()
    hole_sizes = numbers_field("How many hole cards may be dealt.")
    hole_cards_played = numbers_field("How many of them may play.")
    most_players = serializers.DictField(
        child=serializers.IntegerField(), help_text="By hole cards dealt."
    )
    categories = serializers.ListField(
        child=serializers.CharField(),
        source="ranking.order",
        help_text="Weakest first.",
    )
    has_low = serializers.BooleanField()
    notation = serializers.CharField(
        help_text="What equity takes for unknown cards: ranges or patterns."
    )


class PokerGamesSerializer(serializers.Serializer[Any]):
    games = PokerGameSerializer(many=True)


EXAMPLE = dict(PokerGameSerializer(SHORT_DECK).data)


class PokerGamesView(PublicView):
    serializer_class = PokerGamesSerializer

    @documented("List the games", answer={"games": [EXAMPLE]}, tags=TAGS)
    def get(self, request: Request) -> Response:
        """Each one's deck, hole cards and order of hands."""
        return self.respond({"games": GAMES.values()})
