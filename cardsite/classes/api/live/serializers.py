"""What the routes for live quizzes read and answer."""

from typing import Any

from rest_framework import serializers

from cardsite.classes.activities import LIVE_ACTIVITIES
from cardsite.classes.models.live import Stage
from cardsite.classes.models.work import TITLE_LENGTH

Serializer = serializers.Serializer[Any]
UNTIL_REVEALED = "Null until the reveal."


class NewLiveQuizSerializer(Serializer):
    activity = serializers.CharField(
        help_text=f"One of {', '.join(LIVE_ACTIVITIES)}."
    )
    settings = serializers.DictField(
        default=dict,
        help_text="As for an assignment. A workout's `drill` is `winner`.",
    )
    title = serializers.CharField(
        max_length=TITLE_LENGTH, required=False, help_text="For the grid."
    )


class LiveStepSerializer(Serializer):
    step = serializers.IntegerField(
        min_value=0,
        max_value=10_000,
        help_text="The step to go on from, so that a repeat acts once.",
    )


class LiveReplySerializer(Serializer):
    position = serializers.IntegerField(min_value=1, max_value=10_000)
    answer = serializers.CharField(
        max_length=20, help_text="The `key` of one of the `choices`."
    )


class LiveQuizSerializer(Serializer):
    id = serializers.UUIDField()
    class_id = serializers.UUIDField(source="school_class_id")
    title = serializers.CharField()
    activity = serializers.CharField()
    stage = serializers.CharField(help_text=f"One of {', '.join(Stage)}.")
    step = serializers.IntegerField()
    size = serializers.IntegerField(help_text="How many questions it has.")
    assignment = serializers.UUIDField(
        source="assignment_id",
        allow_null=True,
        help_text="Its result, once it has ended, if anyone answered.",
    )
    created = serializers.DateTimeField()


class LiveChoiceSerializer(Serializer):
    key = serializers.CharField()
    text = serializers.CharField(source="label")
    count = serializers.IntegerField(allow_null=True, help_text=UNTIL_REVEALED)


class LiveQuestionSerializer(Serializer):
    position = serializers.IntegerField(help_text="From 1.")
    heading = serializers.CharField()
    text = serializers.CharField()
    choices = LiveChoiceSerializer(many=True)
    solution = serializers.CharField(allow_null=True, help_text=UNTIL_REVEALED)
    explanation = serializers.CharField(
        allow_null=True, help_text=UNTIL_REVEALED
    )


class LivePlacingSerializer(Serializer):
    place = serializers.IntegerField()
    name = serializers.CharField(source="scorecard.name")
    score = serializers.IntegerField(source="scorecard.score")
    seconds = serializers.FloatField(
        source="scorecard.seconds", help_text="Over the right answers."
    )


class LiveScreenSerializer(Serializer):
    """A quiz as its projector or a pupil's phone shows it."""

    quiz = LiveQuizSerializer()
    question = LiveQuestionSerializer(allow_null=True)
    table = serializers.DictField(
        allow_null=True,
        help_text="Predict's `algorithm`, `cards` and `steps` so far, or a "
        "showdown's `game`, `hands` and `board`.",
    )
    pupils = serializers.ListField(
        source="names", child=serializers.CharField(), help_text="Who came."
    )
    answered = serializers.IntegerField(help_text="How many, this question.")
    podium = LivePlacingSerializer(many=True, help_text="So far.")
    your_answer = serializers.CharField(source="own_choice", allow_null=True)
    your_placing = LivePlacingSerializer(source="own_placing", allow_null=True)
    your_streak = serializers.IntegerField(source="own_streak")
