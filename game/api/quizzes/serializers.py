"""Stored quizzes. An open question is never given with its answer."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cardsite.api.fields import CardsField
from game.api.sorting.responses import SortStepSerializer
from game.models.rounds import RESPONSE_LENGTH


class QuizReplySerializer(serializers.Serializer[Any]):
    answer = serializers.CharField(
        max_length=RESPONSE_LENGTH,
        allow_blank=True,
        help_text="In Predict, one of the `choices`. In a drill, a card or a "
        "position, or nothing to give up.",
    )
    position = serializers.IntegerField(
        min_value=1,
        max_value=10_000,
        required=False,
        help_text="The question meant, so that a repeat acts once.",
    )


class MarkingSerializer(serializers.Serializer[Any]):
    response = serializers.CharField(allow_blank=True)
    solution = serializers.CharField()
    correct = serializers.BooleanField()
    explanation = serializers.CharField()


class QuizSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    size = serializers.IntegerField()
    answered = serializers.IntegerField()
    number_correct = serializers.IntegerField()
    finished = serializers.BooleanField()
    created = serializers.DateTimeField()


class AskedMoveSerializer(serializers.Serializer[Any]):
    position = serializers.IntegerField(help_text="From 1.")
    algorithm = serializers.CharField(source="stored.algorithm")
    cards = CardsField(help_text="As they were dealt.")
    text = serializers.CharField()
    choices = serializers.DictField(child=serializers.CharField())


@extend_schema_field(SortStepSerializer(many=True))
class StepsSoFarField(serializers.ReadOnlyField):
    """Steps are JSON already."""


class PredictQuestionSerializer(AskedMoveSerializer):
    steps = StepsSoFarField(help_text="The sort so far, and no further.")


class PredictAnswerSerializer(MarkingSerializer, AskedMoveSerializer):
    pass


class PredictionSerializer(QuizSerializer):
    question = PredictQuestionSerializer(
        source="open_question", allow_null=True
    )
    answers = PredictAnswerSerializer(many=True)


class SetDrillQuestionSerializer(serializers.Serializer[Any]):
    position = serializers.IntegerField(help_text="In the drill, from 1.")
    kind = serializers.CharField(source="question.kind")
    prompt = serializers.CharField(
        source="question.prompt", help_text="A card or a position."
    )
    text = serializers.CharField(source="question.text")


class SetDrillAnswerSerializer(MarkingSerializer, SetDrillQuestionSerializer):
    pass


class SetDrillSerializer(QuizSerializer):
    stack_name = serializers.CharField()
    question = SetDrillQuestionSerializer(
        source="open_question", allow_null=True
    )
    answers = SetDrillAnswerSerializer(many=True)
