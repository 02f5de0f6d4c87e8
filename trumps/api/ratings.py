"""Ratings under /api/v1."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.paging import HighestNumberFirst
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PublicView
from trumps.api.matches.examples import ID
from trumps.models.ratings import RatedGame
from trumps.rules import Outcome
from trumps.rules.ratings import PROVISIONAL_GAMES
from trumps.services.ratings import queries

TAGS = ["Top Trumps: records"]
SKILL = {"value": 1612, "deviation": 58}
RATING = {**SKILL, "games": 36, "provisional": False, "program": False}
LEADER = {"rank": 1, "username": "ada", "guest": False, **RATING}
GAME = {
    "number": 36,
    "match": ID,
    "outcome": "win",
    **SKILL,
    "change": 11,
    "created": "2026-12-25T12:00:00Z",
}


class PointsField(serializers.IntegerField):
    def to_representation(self, value: float) -> int:
        return round(value)


class SkillSerializer(serializers.Serializer[Any]):
    value = PointsField(help_text="On the Elo scale. The normal bot is 1500.")
    deviation = PointsField(help_text="The uncertainty: a standard deviation.")


class RatingSerializer(SkillSerializer):
    games = serializers.IntegerField(help_text="The rated games so far.")
    provisional = serializers.BooleanField(
        help_text=f"It rests on fewer than {PROVISIONAL_GAMES} games."
    )
    program = serializers.BooleanField(
        source="is_program", help_text="Whether it is listed with programs."
    )


class RatedLeaderSerializer(RatingSerializer):
    rank = serializers.IntegerField()
    username = serializers.CharField(
        source="player.public_name", help_text="Or a nickname in its place."
    )
    guest = serializers.BooleanField(source="player.is_guest")


class RatingListsSerializer(serializers.Serializer[Any]):
    people = RatedLeaderSerializer(many=True)
    programs = RatedLeaderSerializer(many=True)


class RatedGameSerializer(SkillSerializer):
    number = serializers.IntegerField()
    match = serializers.UUIDField(
        source="match_id", allow_null=True, help_text="Null once deleted."
    )
    outcome = serializers.ChoiceField(list(Outcome))
    change = PointsField(help_text="How far it moved `value`.")
    created = serializers.DateTimeField()


class RatingLists(PublicView):
    serializer_class = RatingListsSerializer

    @documented(
        "See the rated lists",
        answer={"people": [LEADER], "programs": []},
        tags=TAGS,
    )
    def get(self, request: Request) -> Response:
        """The top 100 of each, by `value` less three times `deviation`."""
        return self.respond(queries.rating_lists())


@extend_schema_view(
    get=documented(
        "List your rated games",
        answer=GAME,
        tags=TAGS,
        description="Newest first, each with your rating after it.",
    )
)
class RatingHistory(PlayerView, ListAPIView[RatedGame]):
    serializer_class = RatedGameSerializer
    pagination_class = HighestNumberFirst

    def get_queryset(self) -> QuerySet[RatedGame]:
        return queries.rated_games_of(self.player)
