"""Open tables, challenges and join codes, under /api/v1."""

from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView
from trumps.api.matches import examples
from trumps.api.matches.views import TAGS
from trumps.api.packs.serializers import Serializer
from trumps.models.invitations import Invitation
from trumps.services.matches import invitations

TABLE = {
    "id": examples.ID,
    "pack_name": "Heroes",
    "players": ["ada"],
    "open_seats": 1,
    "round_limit": 30,
    "turn_seconds": 60,
    "first_pick_by_lot": True,
    "created": "2026-12-25T12:00:00Z",
}


class WaitingTableSerializer(Serializer):
    id = serializers.UUIDField(source="pk", help_text="The match's, to join.")
    pack_name = serializers.CharField(source="match.pack_name")
    players = serializers.ListField(child=serializers.CharField())
    open_seats = serializers.IntegerField()
    round_limit = serializers.IntegerField(source="match.round_limit")
    turn_seconds = serializers.IntegerField(source="match.turn_seconds")
    first_pick_by_lot = serializers.BooleanField(
        source="match.first_pick_by_lot", help_text="If so, it may be rated."
    )
    created = serializers.DateTimeField()


@extend_schema_view(
    get=documented(
        "List the open tables",
        answer=TABLE,
        tags=TAGS,
        description="Newest first. Your own are left out.",
    )
)
class OpenTables(PlayerView, ListAPIView[Invitation]):
    serializer_class = WaitingTableSerializer

    def get_queryset(self) -> QuerySet[Invitation]:
        return invitations.open_tables(self.player)


class TableWithCode(PlayerView):
    serializer_class = WaitingTableSerializer

    @documented("Find a table by its code", answer=TABLE, tags=TAGS)
    def get(self, request: Request, code: str) -> Response:
        """In any letter case. One that no table has gets 400 `wrong_code`."""
        return self.respond(invitations.table_with_code(request, code))


@extend_schema_view(
    get=documented(
        "List the challenges to you",
        answer=TABLE,
        tags=TAGS,
        description="Newest first. To accept one, join its match.",
    )
)
class Challenges(PlayerView, ListAPIView[Invitation]):
    serializer_class = WaitingTableSerializer

    def get_queryset(self) -> QuerySet[Invitation]:
        return invitations.challenges_to(self.player)


class Challenge(PlayerView):
    @documented("Decline a challenge", responses={204: None}, tags=TAGS)
    @idempotent
    def delete(self, request: Request, match_id: UUID) -> Response:
        """The challenger is told, and their table stays."""
        invitations.decline(self.player, match_id)
        return Response(status=204)
