"""Poker's part of a player's data download."""

from typing import Any

from cardsite.api.downloads import serialized
from cardsite.players.models import Player
from poker.api.ranges.saved import SavedRangeSerializer
from poker.api.trainer.serializers import WorkoutSerializer
from poker.services.saved_ranges import ranges_of
from poker.services.trainer import workouts_of


def export(player: Player) -> dict[str, Any]:
    workouts = workouts_of(player).prefetch_related("questions")
    rows = workouts.order_by("created")
    return {
        "poker_workouts": serialized(WorkoutSerializer, rows),
        "poker_ranges": serialized(SavedRangeSerializer, ranges_of(player)),
    }
