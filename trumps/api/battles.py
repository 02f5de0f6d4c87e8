"""What /api/v1 adds to the classic game."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.paging import NewestFirst
from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from trumps.api.heroes import DAREDEVIL, TIGRA, HeroSerializer
from trumps.models.battles import Battle
from trumps.rules.battle import LARGEST_PURCHASE, Field, chances
from trumps.services import battles, decks

TAGS = ["Top Trumps: battles"]


class BattleSerializer(serializers.ModelSerializer[Battle]):
    card = HeroSerializer()
    opponent_card = HeroSerializer()

    class Meta:
        model = Battle
        fields = [
            "id",
            "number",
            "field",
            "outcome",
            "card",
            "opponent_card",
            "created",
        ]
        read_only_fields = fields


class OrderSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField(
        min_value=1, max_value=LARGEST_PURCHASE, default=1
    )


class PurchaseSerializer(serializers.Serializer[Any]):
    cards = HeroSerializer(many=True, help_text="Top first.")


class ChanceSerializer(serializers.Serializer[Any]):
    field = serializers.ChoiceField(list(Field))
    win = serializers.FloatField(help_text="From 0 to 1, as are the others.")
    draw = serializers.FloatField()
    loss = serializers.FloatField()


class HintSerializer(serializers.Serializer[Any]):
    card = HeroSerializer()
    chances = ChanceSerializer(many=True)


class LatestBattleFirst(NewestFirst):
    ordering = "-number"


class Battles(PlayerView):
    pagination_class = LatestBattleFirst

    @extend_schema(
        tags=TAGS,
        summary="List your battles",
        responses=BattleSerializer(many=True),
        examples=example(
            answer={
                "id": "3d6f0a1c-8e24-4b79-a5c0-71f2e9d84b36",
                "number": 1,
                "field": "strength",
                "outcome": "win",
                "card": TIGRA,
                "opponent_card": DAREDEVIL,
                "created": "2026-12-25T12:00:00Z",
            }
        ),
    )
    def get(self, request: Request) -> Response:
        """Newest first."""
        return self.page(BattleSerializer, battles.battles_of(self.player))


class Purchases(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Buy several cards",
        request=OrderSerializer,
        responses={201: PurchaseSerializer},
        examples=example({"count": 2}, {"cards": [TIGRA, DAREDEVIL]}),
    )
    def post(self, request: Request) -> Response:
        """They go on top of your deck. Past 10,000 cards: 409 `deck_full`."""
        cards = decks.buy(self.player, self.read(OrderSerializer)["count"])
        return self.answer(PurchaseSerializer, {"cards": cards}, 201)


class Hint(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Get each stat's exact chances",
        responses=HintSerializer,
        examples=example(
            answer={
                "card": TIGRA,
                "chances": [
                    {
                        "field": "strength",
                        "win": 0.82,
                        "draw": 0.02,
                        "loss": 0.16,
                    }
                ],
            }
        ),
    )
    def get(self, request: Request) -> Response:
        """For your top card. With no cards: 409 `deck_empty`."""
        card = decks.top_hero(self.player)
        rows = [{"field": field, **chances(card, field)} for field in Field]
        return self.answer(HintSerializer, {"card": card, "chances": rows})
