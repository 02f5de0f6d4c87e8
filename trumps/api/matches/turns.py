"""Seeing and playing many matches at once, under /api/v1."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy_work
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from trumps.api.matches import examples
from trumps.api.matches.serializers import MatchSerializer, MoveSerializer
from trumps.api.matches.views import TAGS
from trumps.api.packs.serializers import Serializer
from trumps.rules import Outcome
from trumps.services.matches import turns

LIGHT_BATCH = 10  # Matches. Any more are heavy work.
MOVES = {"moves": [{"match": examples.ID, "round": 1, "stat": "Mass"}]}
RESULTS = {"results": [{"match": examples.ID, "outcome": None, "error": None}]}


class MatchMoveSerializer(MoveSerializer):
    match = serializers.UUIDField()


class MatchMovesSerializer(Serializer):
    moves = serializers.ListField(
        child=MatchMoveSerializer(), max_length=turns.MOST_MOVES
    )


class MoveErrorSerializer(Serializer):
    code = serializers.CharField(help_text="As a single move would get.")
    detail = serializers.CharField(source="*")


class MoveResultSerializer(Serializer):
    match = serializers.UUIDField()
    outcome = serializers.ChoiceField(
        list(Outcome), allow_null=True, help_text="Yours, if it is now known."
    )
    error = MoveErrorSerializer(
        source="refusal", allow_null=True, help_text="Null if it was played."
    )


class MoveResultsSerializer(Serializer):
    results = MoveResultSerializer(many=True, help_text="One for each move.")


class Turns(PlayerView):
    serializer_class = MoveResultsSerializer

    @documented(
        "List the matches that wait for you",
        answer=examples.MATCH,
        tags=TAGS,
        responses=MatchSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """Newest first. Turns that have timed out are played first."""
        overdue = turns.overdue_matches(self.player)
        with _admitted(overdue):
            turns.catch_up_all(overdue)
        seats = self.paginate_queryset(turns.seats_on_turn(self.player)) or []
        with _admitted(seats):
            views = turns.views_from(seats, self.player)
            context = self.get_serializer_context()
            matches = MatchSerializer(views, many=True, context=context).data
        return self.get_paginated_response(matches)

    @documented("Pick a stat in many matches", MOVES, RESULTS, tags=TAGS)
    @takes(MatchMovesSerializer)
    def post(self, request: Request, body: dict[str, Any]) -> Response:
        """Each move is played or refused by itself.

        It needs no `Idempotency-Key`: a move names its round, so one that is
        sent again gets `stale_round` or `match_over`.
        """
        with _admitted(moves := body["moves"]):
            results = turns.answer_turns(self.player, moves)
        return self.respond({"results": results})


def _admitted(batch: Any) -> AbstractContextManager[None]:
    return heavy_work() if len(batch) > LIGHT_BATCH else nullcontext()
