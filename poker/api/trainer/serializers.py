"""The trainer's requests and answers."""

from typing import Any

from rest_framework import serializers

from cardsite.api.fields import CardsField
from poker.models.trainer import Question, Workout
from poker.rules.trainer import CASES, DRILLS


class NewWorkoutSerializer(serializers.Serializer[Any]):
    drill = serializers.CharField(help_text=f"One of {', '.join(DRILLS)}.")
    case = serializers.CharField(
        default="",
        allow_blank=True,
        help_text=f"To practise one kind of deal: {', '.join(CASES)}.",
    )
    game = serializers.CharField(
        default="",
        allow_blank=True,
        help_text="By default that of `case`, or the drill's usual game.",
    )


class WorkoutReplySerializer(serializers.Serializer[Any]):
    answer = serializers.CharField(
        help_text="One of the question's `choices`, or a percentage."
    )
    position = serializers.IntegerField(
        min_value=1,
        max_value=Workout.SIZE,
        default=None,
        allow_null=True,
        help_text="The question meant; any other gives 409.",
    )


class WorkoutQuestionSerializer(serializers.Serializer[Question]):
    """Its kind of case would give the answer away, so that comes later."""

    position = serializers.IntegerField(help_text="From 1.")
    prompt = serializers.CharField()
    hands = serializers.ListField(child=CardsField(), source="deal.hands")
    board = CardsField(source="deal.board")
    choices = serializers.DictField(
        child=serializers.CharField(),
        help_text="Answers with their labels; none for a percentage.",
    )


class WorkoutAnswerSerializer(WorkoutQuestionSerializer):
    case = serializers.CharField()
    response = serializers.CharField()
    solution = serializers.CharField()
    correct = serializers.BooleanField()
    explanation = serializers.CharField()
    lesson = serializers.CharField(source="kind.lesson", allow_blank=True)
    seconds = serializers.FloatField(help_text="From the deal; 60 at most.")


class WorkoutSerializer(serializers.Serializer[Workout]):
    id = serializers.UUIDField()
    drill = serializers.CharField()
    game = serializers.CharField()
    case = serializers.CharField(source="known_case", allow_blank=True)
    size = serializers.IntegerField(source="SIZE")
    answered = serializers.IntegerField()
    number_correct = serializers.IntegerField()
    seconds_each = serializers.FloatField(allow_null=True)
    finished = serializers.BooleanField()
    created = serializers.DateTimeField()
    question = WorkoutQuestionSerializer(
        source="open_question", allow_null=True
    )
    answers = WorkoutAnswerSerializer(many=True)


class CaseProgressSerializer(serializers.Serializer[Any]):
    case = serializers.CharField(source="case.code")
    name = serializers.CharField(source="case.name")
    game = serializers.CharField(source="case.game.code")
    answered = serializers.IntegerField()
    number_correct = serializers.IntegerField()
    percent_correct = serializers.FloatField(allow_null=True)
    seconds_each = serializers.FloatField(allow_null=True)


class PokerDrillProgressSerializer(serializers.Serializer[Any]):
    drill = serializers.CharField(source="drill.code")
    name = serializers.CharField(source="drill.name")
    cases = CaseProgressSerializer(many=True)


class PokerProgressSerializer(serializers.Serializer[Any]):
    drills = PokerDrillProgressSerializer(many=True)
