"""Records and leaderboards under /api/v1."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PublicView
from trumps.api.ratings import RATING, TAGS, RatingSerializer
from trumps.services import records
from trumps.services.ratings.queries import rating_of

RECORD = {"wins": 9, "losses": 4, "draws": 1, "streak": 2, "best_streak": 5}
LEADER = {"rank": 1, "username": "ada", "guest": False, **RECORD}


class RecordSerializer(serializers.Serializer[Any]):
    wins = serializers.IntegerField()
    losses = serializers.IntegerField()
    draws = serializers.IntegerField()
    streak = serializers.IntegerField(help_text="Wins in a row, up to now.")
    best_streak = serializers.IntegerField()


class RecordsSerializer(serializers.Serializer[Any]):
    battles = RecordSerializer()
    matches = RecordSerializer()
    rating = RatingSerializer()


class LeaderSerializer(RecordSerializer):
    rank = serializers.IntegerField(help_text="Equal records share one.")
    username = serializers.CharField(
        source="player.public_name", help_text="Or a nickname in its place."
    )
    guest = serializers.BooleanField(source="player.is_guest")


class LeaderboardSerializer(serializers.Serializer[Any]):
    battles = LeaderSerializer(many=True)
    matches = LeaderSerializer(many=True)


class Records(PlayerView):
    serializer_class = RecordsSerializer

    @documented(
        "See your records",
        answer={"battles": RECORD, "matches": RECORD, "rating": RATING},
        tags=TAGS,
    )
    def get(self, request: Request) -> Response:
        """A match counts as soon as you are out of it, or it ends."""
        rating = {"rating": rating_of(self.player)}
        return self.respond(records.records_of(self.player) | rating)


class Leaderboard(PublicView):
    serializer_class = LeaderboardSerializer

    @documented(
        "See the leaderboards",
        answer={"battles": [LEADER], "matches": [LEADER]},
        tags=TAGS,
    )
    def get(self, request: Request) -> Response:
        """The top 100 of each game: most wins, then fewest losses."""
        return self.respond(records.leaderboards())
