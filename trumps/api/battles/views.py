from typing import Any

from django.db.models import QuerySet
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.paging import HighestNumberFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from trumps.api.battles import serializers
from trumps.api.battles.examples import BATTLE, CHANCE, DAREDEVIL, TIGRA
from trumps.models.battles import Battle
from trumps.rules.battle import Field, chances
from trumps.services import battles, decks

TAGS = ["Top Trumps: battles"]


@documented(
    "List your battles", answer=BATTLE, tags=TAGS, description="Newest first."
)
class BattleList(PlayerView, ListAPIView[Battle]):
    serializer_class = serializers.BattleSerializer
    pagination_class = HighestNumberFirst

    def get_queryset(self) -> QuerySet[Battle]:
        return battles.battles_of(self.player)


class Purchases(PlayerView):
    serializer_class = serializers.PurchaseSerializer
    creates = True

    @documented(
        "Buy several cards",
        {"count": 2},
        {"cards": [TIGRA, DAREDEVIL]},
        tags=TAGS,
    )
    @idempotent
    @takes(serializers.OrderSerializer)
    def post(self, request: Request, order: dict[str, Any]) -> Response:
        """They go on top of your deck. Past 10,000 cards: 409 `deck_full`."""
        return self.respond({"cards": decks.buy(self.player, order["count"])})


class Hint(PlayerView):
    serializer_class = serializers.HintSerializer

    @documented(
        "Get each stat's exact chances",
        answer={"card": TIGRA, "chances": [CHANCE]},
        tags=TAGS,
    )
    def get(self, request: Request) -> Response:
        """For your top card. With no cards: 409 `deck_empty`."""
        card = decks.open_deck_and_peek(self.player)
        rows = [{"field": field, **chances(card, field)} for field in Field]
        return self.respond({"card": card, "chances": rows})
