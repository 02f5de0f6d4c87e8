"""All of a player's data in Guess and Sort."""

from typing import Any

from rest_framework import serializers

from cardsite.api.downloads import serialized
from cardsite.players.models import Player
from game.api.drills.serializers import DrillAnswerSerializer
from game.api.quizzes import serializers as quizzes
from game.api.rounds.serializers import RoundSerializer
from game.api.stacks.pegs import PegSetSerializer
from game.api.stacks.serializers import StackSerializer
from game.models.drills import DrillItem
from game.models.quizzes import Prediction, SetDrill
from game.services.pegs import pegged_stacks
from game.services.progress import answers_of
from game.services.quizzes import quizzes_of
from game.services.rounds import rounds_of
from game.services.stacks import own_stacks


class DrillItemSerializer(serializers.ModelSerializer[DrillItem]):
    stack = serializers.CharField(source="stack.key")

    class Meta:
        model = DrillItem
        exclude = ["id"]


class StackPegsSerializer(serializers.Serializer[Any]):
    stack = serializers.CharField(source="key")
    pegs = PegSetSerializer()


def export(player: Player) -> dict[str, Any]:
    rounds = rounds_of(player).order_by("created").prefetch_related("guesses")
    items = DrillItem.objects.filter(stack__player=player).order_by("id")
    answers = answers_of(player).order_by("created")
    set_drills = quizzes_of(SetDrill, player).order_by("created")
    return {
        "rounds": serialized(RoundSerializer, rounds, batch=50),
        "stacks": serialized(StackSerializer, own_stacks(player)),
        "pegs": serialized(StackPegsSerializer, pegged_stacks(player)),
        "drill_schedule": serialized(
            DrillItemSerializer, items.select_related("stack")
        ),
        "drill_answers": serialized(DrillAnswerSerializer, answers),
        "set_drills": serialized(quizzes.SetDrillSerializer, set_drills),
    }


def export_sort(player: Player) -> dict[str, Any]:
    rows = quizzes_of(Prediction, player).order_by("created")
    return {"predictions": serialized(quizzes.PredictionSerializer, rows)}
