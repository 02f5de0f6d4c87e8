"""Poker's part of a player's data download."""

from typing import Any

from cardsite.api.downloads import serialized
from cardsite.players.models import Player
from poker.api.ranges.saved import SavedRangeSerializer
from poker.api.reviews.serializers import (
    ExportedHandSerializer,
    ReviewSerializer,
)
from poker.api.trainer.serializers import WorkoutSerializer
from poker.services.reviews.library import all_hands_of, reviews_of
from poker.services.saved_ranges import ranges_of
from poker.services.trainer import workouts_of


def export(player: Player) -> dict[str, Any]:
    workouts = workouts_of(player).prefetch_related("questions")
    rows = workouts.order_by("created")
    reviews = reviews_of(player).order_by("created")
    hands = all_hands_of(player)
    return {
        "poker_workouts": serialized(WorkoutSerializer, rows),
        "poker_ranges": serialized(SavedRangeSerializer, ranges_of(player)),
        "reviews": serialized(ReviewSerializer, reviews, batch=5),
        "reviewed_hands": serialized(ExportedHandSerializer, hands),
    }
