"""What the routes for set work answer."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cardsite.classes.models.work import Attempt
from cardsite.classes.services.results import marks_of

Serializer = serializers.Serializer[Any]


class WorkIdField(serializers.UUIDField):
    """The id of a room's own object. Only its activity's key is given."""

    def __init__(self, route: str, **options: Any) -> None:
        help_text = f"To play at `{route}`."
        super().__init__(required=False, help_text=help_text, **options)

    def get_attribute(self, instance: Any) -> Any:
        if work_id := super().get_attribute(instance):
            return work_id
        raise serializers.SkipField


class WorkSerializer(Serializer):
    predict = WorkIdField("/sort/predictions/{id}", source="predict_id")
    round = WorkIdField("/rounds/{id}", source="round_id")
    drill = WorkIdField("/drills/set/{id}", source="drill_id")
    workout = WorkIdField("/poker/workouts/{id}", source="workout_id")


class AssignmentSerializer(Serializer):
    """An assignment as a pupil sees it."""

    id = serializers.UUIDField()
    class_id = serializers.UUIDField(source="school_class_id")
    title = serializers.CharField()
    activity = serializers.CharField()
    description = serializers.CharField()
    same_cards = serializers.BooleanField()
    due = serializers.DateTimeField(allow_null=True)
    attempts = serializers.IntegerField(
        source="attempts_allowed", help_text="How many each pupil may make."
    )
    created = serializers.DateTimeField()


class TeachersAssignmentSerializer(AssignmentSerializer):
    settings = serializers.DictField(
        required=False, help_text="Only for a teacher, as they hold answers."
    )


class AttemptSerializer(WorkSerializer):
    id = serializers.UUIDField()
    assignment = serializers.UUIDField(source="assignment_id")
    number = serializers.IntegerField(help_text="From 1, for each pupil.")
    score = serializers.IntegerField()
    answered = serializers.IntegerField()
    out_of = serializers.IntegerField()
    finished = serializers.BooleanField()
    late = serializers.BooleanField(help_text="Finished after the due time.")
    created = serializers.DateTimeField()
    finished_at = serializers.DateTimeField(allow_null=True)


class AttemptAnswerSerializer(Serializer):
    question = serializers.CharField()
    solution = serializers.CharField()
    response = serializers.CharField()
    correct = serializers.BooleanField()


class MarkedAttemptSerializer(AttemptSerializer):
    pupil = serializers.UUIDField(source="membership.public_id")
    name = serializers.CharField(source="membership.name")
    answers = serializers.SerializerMethodField()

    @extend_schema_field(AttemptAnswerSerializer(many=True))
    def get_answers(self, attempt: Attempt) -> Any:
        return AttemptAnswerSerializer(marks_of(attempt), many=True).data


class PupilResultSerializer(Serializer):
    """A pupil's best attempt at an assignment."""

    assignment = serializers.UUIDField(source="assignment.pk")
    score = serializers.IntegerField(source="best.score")
    out_of = serializers.IntegerField(source="best.out_of")
    answered = serializers.IntegerField(source="best.answered")
    finished = serializers.BooleanField(source="best.finished")
    late = serializers.BooleanField(source="best.late")
    attempts = serializers.IntegerField(
        source="attempts_made", help_text="How many were made."
    )


class PupilResultsSerializer(Serializer):
    id = serializers.UUIDField(source="pupil.public_id")
    name = serializers.CharField(source="pupil.name")
    results = PupilResultSerializer(
        source="begun", many=True, help_text="For each assignment begun."
    )


class ClassResultsSerializer(Serializer):
    assignments = AssignmentSerializer(many=True, help_text="Oldest first.")
    pupils = PupilResultsSerializer(source="rows", many=True)


class MissSerializer(Serializer):
    question = serializers.CharField(
        help_text="With fresh cards, a kind of question."
    )
    solution = serializers.CharField(
        allow_null=True, help_text="Null if it differed between pupils."
    )
    asked = serializers.IntegerField()
    missed = serializers.IntegerField()
    wrong_answer = serializers.CharField(help_text="The commonest.")
    wrong_answer_count = serializers.IntegerField()
    study_url = serializers.CharField(
        allow_blank=True,
        help_text="The path of a page that shows it, if there is one.",
    )


class MissesSerializer(Serializer):
    misses = MissSerializer(many=True, help_text="The most missed first.")
