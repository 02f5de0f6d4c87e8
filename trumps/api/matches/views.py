"""Matches under /api/v1."""

from uuid import UUID

from django.utils.http import parse_etags
from drf_spectacular.utils import (
    OpenApiParameter,
    OpenApiResponse,
    extend_schema,
)
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.paging import NewestFirst
from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from trumps.api.matches import examples
from trumps.api.matches.serializers import (
    EarlyStartSerializer,
    MatchPackSerializer,
    MatchRoundSerializer,
    MatchSerializer,
    MatchSummarySerializer,
    MoveSerializer,
    NewMatchSerializer,
)
from trumps.services.matches import actions
from trumps.services.matches.seat_views import current_stamp, look
from trumps.services.packs import library

TAGS = ["Top Trumps: matches"]
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match",
    str,
    OpenApiParameter.HEADER,
    description="The `ETag` of the last answer about this match.",
)


class MatchView(PlayerView):
    def show(self, match_id: UUID, status: int = 200) -> Response:
        view = look(self.player, match_id)
        response = self.answer(MatchSerializer, view, status)
        response["ETag"] = _etag(view.stamp)
        return response


class Matches(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="List your matches",
        responses=MatchSummarySerializer(many=True),
        examples=example(answer=examples.SUMMARY),
    )
    def get(self, request: Request) -> Response:
        """Newest first."""
        return self.page(MatchSummarySerializer, actions.seats_of(self.player))

    @extend_schema(
        tags=TAGS,
        summary="Create a match",
        request=NewMatchSerializer,
        responses={201: MatchSerializer},
        examples=example(examples.NEW_MATCH, examples.DEALT),
    )
    @idempotent
    def post(self, request: Request) -> Response:
        """You take the first of 2 to 6 seats. It starts when none is open."""
        asked = self.read(NewMatchSerializer)
        pack = library.usable_pack(self.player, asked.pop("pack")).pack
        return self.show(actions.create(self.player, pack, **asked), 201)


class OneMatch(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="See a match",
        parameters=[IF_NONE_MATCH],
        responses={
            200: MatchSerializer,
            304: OpenApiResponse(description="Nothing has changed."),
        },
        examples=example(answer=examples.MATCH),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Bots, and a turn that has timed out, are played first.

        To wait for your turn, poll this with `If-None-Match`.
        """
        if known := parse_etags(request.headers.get("If-None-Match", "")):
            etag = _etag(current_stamp(self.player, match_id))
            if etag in known:
                return Response(status=304, headers={"ETag": etag})
        return self.show(match_id)


class Join(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="Take an open seat",
        request=None,
        responses=MatchSerializer,
        examples=example(answer=examples.DEALT),
    )
    @idempotent
    def post(self, request: Request, match_id: UUID) -> Response:
        """The id is the invitation. Too late: 409 `already_started`."""
        actions.join(self.player, match_id)
        return self.show(match_id)


class Leave(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="Give your seat back",
        request=None,
        responses={204: None},
    )
    @idempotent
    def post(self, request: Request, match_id: UUID) -> Response:
        """Only before the deal. When the last person leaves, it is deleted."""
        actions.leave(self.player, match_id)
        return Response(status=204)


class Start(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="Start without waiting",
        request=EarlyStartSerializer,
        responses=MatchSerializer,
        examples=example({"bot": "normal"}, examples.DEALT),
    )
    @idempotent
    def post(self, request: Request, match_id: UUID) -> Response:
        """For the host, who is the first person in `seats`."""
        actions.start(self.player, match_id, **self.read(EarlyStartSerializer))
        return self.show(match_id)


class Moves(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="Pick a stat",
        request=MoveSerializer,
        responses=MatchSerializer,
        examples=example({"stat": "Mass", "round": 1}, examples.MATCH),
    )
    @idempotent
    def post(self, request: Request, match_id: UUID) -> Response:
        """409 `out_of_turn`, `stale_round`, `not_started` or `match_over`."""
        actions.move(self.player, match_id, **self.read(MoveSerializer))
        return self.show(match_id)


class Resign(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="Resign",
        request=None,
        responses=MatchSerializer,
        examples=example(answer=examples.RESIGNED),
    )
    @idempotent
    def post(self, request: Request, match_id: UUID) -> Response:
        """It counts as a loss, and your pile goes to the pot."""
        actions.resign(self.player, match_id)
        return self.show(match_id)


class Rematch(MatchView):
    @extend_schema(
        tags=TAGS,
        summary="Ask for a rematch, or accept one",
        request=None,
        responses={201: MatchSerializer},
        examples=example(answer=examples.DEALT),
    )
    @idempotent
    def post(self, request: Request, match_id: UUID) -> Response:
        """Answers with the new match: the same cards, bots and settings."""
        return self.show(actions.rematch(self.player, match_id), 201)


class LatestRoundFirst(NewestFirst):
    ordering = "-number"


class Rounds(PlayerView):
    pagination_class = LatestRoundFirst

    @extend_schema(
        tags=TAGS,
        summary="List a match's rounds",
        responses=MatchRoundSerializer(many=True),
        examples=example(answer=examples.ROUND),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Newest first."""
        view = look(self.player, match_id)
        rounds = view.show(self.paginate_queryset(view.rounds) or [])
        writer = MatchRoundSerializer(rounds, many=True)
        return self.get_paginated_response(writer.data)


class MatchPack(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="See the pack that a match is played with",
        responses=MatchPackSerializer,
        examples=example(answer=examples.PACK),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """As it was when the match was created, whatever happened since."""
        pack = look(self.player, match_id).match.pack
        return self.answer(MatchPackSerializer, pack)


def _etag(stamp: str) -> str:
    return f'W/"{stamp}"'
