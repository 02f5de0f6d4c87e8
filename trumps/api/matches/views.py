"""Matches under /api/v1."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import (
    OpenApiParameter,
    OpenApiResponse,
    extend_schema,
    extend_schema_view,
)
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.etags import caller_has
from cardsite.api.idempotency import idempotent
from cardsite.api.paging import HighestNumberFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PlayerViewSet, Serializer, takes
from trumps.api.matches import examples, serializers
from trumps.models.matches import Seat
from trumps.services.matches import lobby, moves, queries
from trumps.services.matches.seat_views import (
    catch_up_and_stamp,
    catch_up_and_view,
)
from trumps.services.packs import library

Body = dict[str, Any]

TAGS = ["Top Trumps: matches"]
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match",
    str,
    OpenApiParameter.HEADER,
    description="The `ETag` of the last answer about this match.",
)
UNCHANGED = OpenApiResponse(description="Nothing has changed.")


@extend_schema(tags=TAGS)
@extend_schema_view(
    list=documented(
        "List your matches",
        answer=examples.SUMMARY,
        description="Newest first.",
    )
)
class MatchViewSet(ListModelMixin, PlayerViewSet):
    serializer_class = serializers.MatchSerializer
    lookup_url_kwarg = "match_id"

    def get_queryset(self) -> QuerySet[Seat]:
        return queries.seats_of(self.player)

    def get_serializer_class(self) -> Serializer:
        if self.action == "list":
            return serializers.MatchSummarySerializer
        return self.serializer_class

    @documented("Create a match", examples.NEW_MATCH, examples.DEALT)
    @idempotent
    @takes(serializers.NewMatchSerializer)
    def create(self, request: Request, body: Body) -> Response:
        """You take the first of 2 to 6 seats. It starts when none is open."""
        pack = library.usable_pack(self.player, body.pop("pack")).pack
        return self._show(lobby.create(self.player, pack, **body))

    @documented(
        "See a match",
        answer=examples.MATCH,
        parameters=[IF_NONE_MATCH],
        responses={200: serializer_class, 304: UNCHANGED},
    )
    def retrieve(self, request: Request, match_id: UUID) -> Response:
        """Bots, and a turn that has timed out, are played first.

        To wait for your turn, poll this with `If-None-Match`.
        """
        if "If-None-Match" in request.headers:
            etag = _etag(catch_up_and_stamp(self.player, match_id))
            if caller_has(request, etag):
                return Response(status=304, headers={"ETag": etag})
        return self._show(match_id)

    @documented("Take an open seat", answer=examples.DEALT)
    @action(["POST"], detail=True)
    @idempotent
    def join(self, request: Request, match_id: UUID) -> Response:
        """The id is the invitation. Too late: 409 `already_started`."""
        lobby.join(self.player, match_id)
        return self._show(match_id)

    @documented("Give your seat back", responses={204: None})
    @action(["POST"], detail=True)
    @idempotent
    def leave(self, request: Request, match_id: UUID) -> Response:
        """Only before the deal. When the last person leaves, it is deleted."""
        lobby.leave(self.player, match_id)
        return Response(status=204)

    @documented("Start without waiting", {"bot": "normal"}, examples.DEALT)
    @action(["POST"], detail=True)
    @idempotent
    @takes(serializers.EarlyStartSerializer)
    def start(self, request: Request, body: Body, match_id: UUID) -> Response:
        """For the host, who is the first person in `seats`."""
        lobby.start(self.player, match_id, **body)
        return self._show(match_id)

    @documented("Pick a stat", {"stat": "Mass", "round": 1}, examples.MATCH)
    @action(["POST"], detail=True, url_path="moves")
    @idempotent
    @takes(serializers.MoveSerializer)
    def move(self, request: Request, body: Body, match_id: UUID) -> Response:
        """409 `out_of_turn`, `stale_round`, `not_started` or `match_over`."""
        moves.play_move(self.player, match_id, **body, by_program=True)
        return self._show(match_id)

    @documented("Resign", answer=examples.RESIGNED)
    @action(["POST"], detail=True)
    @idempotent
    def resign(self, request: Request, match_id: UUID) -> Response:
        """It counts as a loss, and your pile goes to the pot."""
        moves.resign(self.player, match_id)
        return self._show(match_id)

    @documented("Ask for a rematch, or accept one", answer=examples.DEALT)
    @action(["POST"], detail=True, creates=True)
    @idempotent
    def rematch(self, request: Request, match_id: UUID) -> Response:
        """Answers with the new match: the same cards, bots and settings."""
        return self._show(lobby.rematch(self.player, match_id))

    @documented(
        "See the pack that a match is played with", answer=examples.PACK
    )
    @action(detail=True, serializer_class=serializers.MatchPackSerializer)
    def pack(self, request: Request, match_id: UUID) -> Response:
        """As it was when the match was created, whatever happened since."""
        view = catch_up_and_view(self.player, match_id)
        return self.respond(view.match.pack)

    def _show(self, match_id: UUID) -> Response:
        view = catch_up_and_view(self.player, match_id)
        response = self.respond(view)
        response["ETag"] = _etag(view.stamp)
        return response


class RoundList(PlayerView):
    serializer_class = serializers.MatchRoundSerializer
    pagination_class = HighestNumberFirst

    @documented(
        "List a match's rounds",
        answer=examples.ROUND,
        tags=TAGS,
        responses=serializer_class(many=True),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Newest first."""
        view = catch_up_and_view(self.player, match_id)
        return self.respond_with_page(view.rounds, view.show)


def _etag(stamp: str) -> str:
    return f'W/"{stamp}"'
