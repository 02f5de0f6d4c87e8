from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.paging import NewestFirst
from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from trumps.api.battles.examples import DAREDEVIL, TIGRA
from trumps.api.battles.serializers import (
    BattleSerializer,
    HintSerializer,
    OrderSerializer,
    PurchaseSerializer,
)
from trumps.rules.battle import Field, chances
from trumps.services import battles, decks

TAGS = ["Top Trumps: battles"]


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
    @idempotent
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
