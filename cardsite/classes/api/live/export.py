"""Live quizzes in a player's data download. Marks are with the attempts."""

from typing import Any

from rest_framework import serializers

from cardsite.api.downloads import serialized
from cardsite.classes.api.live.serializers import LiveQuizSerializer
from cardsite.classes.models.live import LiveSeat
from cardsite.classes.services.live.finding import quizzes_run_by
from cardsite.players.models import Player


class ExportedSeatSerializer(serializers.Serializer[Any]):
    quiz = LiveQuizSerializer()
    answers = serializers.DictField()
    created = serializers.DateTimeField()


def export(player: Player) -> dict[str, Any]:
    run = quizzes_run_by(player).order_by("created")
    seats = LiveSeat.objects.filter(membership__player=player).order_by("pk")
    return {
        "quizzes": serialized(LiveQuizSerializer, run),
        "seats": serialized(
            ExportedSeatSerializer, seats.select_related("quiz")
        ),
    }
