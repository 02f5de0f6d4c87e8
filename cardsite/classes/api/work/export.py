"""Set work in a player's data download. It has no pupil's but their own."""

from typing import Any

from rest_framework import serializers

from cardsite.api.downloads import serialized
from cardsite.classes.api.work import responses
from cardsite.classes.services.assignments import assignments_set_by
from cardsite.classes.services.attempts import attempts_by
from cardsite.players.models import Player


class ExportedAttemptSerializer(responses.AttemptSerializer):
    title = serializers.CharField(source="assignment.title")


def export(player: Player) -> dict[str, Any]:
    work = assignments_set_by(player).order_by("created")
    made = attempts_by(player).select_related("assignment").order_by("created")
    return {
        "assignments": serialized(
            responses.TeachersAssignmentSerializer, work
        ),
        "attempts": serialized(ExportedAttemptSerializer, made),
    }
