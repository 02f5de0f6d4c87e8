"""The trainer: workouts of ten timed questions."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from poker.api.trainer.serializers import (
    NewWorkoutSerializer,
    PokerProgressSerializer,
    WorkoutAnswerSerializer,
    WorkoutQuestionSerializer,
    WorkoutReplySerializer,
    WorkoutSerializer,
)
from poker.models.trainer import Workout
from poker.services import trainer
from poker.services.progress import progress_of

TAGS = ["Poker: trainer"]
QUESTION = {
    "position": 1,
    "prompt": "Who wins this pot?",
    "hands": [["KD", "8D"], ["QH", "4H"]],
    "board": ["9C", "7S", "5H", "5S", "3C"],
    "choices": {"1": "Player 1", "2": "Player 2", "split": "Split pot"},
}
ANSWER = QUESTION | {
    "case": "kicker_plays",
    "response": "1",
    "solution": "1",
    "correct": True,
    "explanation": "Both have a pair of fives; the king kicker beats the "
    "queen.",
    "lesson": "A kicker counts when it is among the best five cards.",
    "seconds": 3.2,
}
WORKOUT = {
    "id": "7b1f6c52-0d4e-4a8b-9c37-e5a2d90f4c16",
    "drill": "winner",
    "case": "",
    "size": 10,
    "answered": 0,
    "number_correct": 0,
    "seconds_each": None,
    "finished": False,
    "created": "2026-12-25T12:00:00Z",
    "question": QUESTION,
    "answers": [],
}
WHEEL = {
    "case": "wheel",
    "name": "The wheel",
    "answered": 4,
    "number_correct": 3,
    "percent_correct": 75.0,
    "seconds_each": 4.1,
}


class WorkoutView(PlayerView):
    @property
    def workouts(self) -> QuerySet[Workout]:
        return trainer.workouts_of(self.player).prefetch_related("questions")

    def workout(self, workout_id: UUID) -> Workout:
        return get_object_or_404(self.workouts, pk=workout_id)


class Workouts(WorkoutView):
    @extend_schema(
        tags=TAGS,
        summary="List your workouts",
        responses=WorkoutSerializer(many=True),
        examples=example(answer=WORKOUT),
    )
    def get(self, request: Request) -> Response:
        """Newest first."""
        return self.page(WorkoutSerializer, self.workouts)

    @extend_schema(
        tags=TAGS,
        summary="Start a workout",
        request=NewWorkoutSerializer,
        responses={201: WorkoutSerializer},
        examples=example({"drill": "winner"}, WORKOUT),
    )
    @idempotent
    def post(self, request: Request) -> Response:
        """Deals the first of ten questions, and starts its clock."""
        workout = trainer.start_workout(
            self.player, **self.read(NewWorkoutSerializer)
        )
        return self.answer(WorkoutSerializer, workout, 201)


class OneWorkout(WorkoutView):
    @extend_schema(
        tags=TAGS,
        summary="Get a workout",
        responses=WorkoutSerializer,
        examples=example(answer=WORKOUT),
    )
    def get(self, request: Request, workout_id: UUID) -> Response:
        """With its answers so far, and the open question if there is one."""
        return self.answer(WorkoutSerializer, self.workout(workout_id))


class Answers(WorkoutView):
    @extend_schema(
        tags=TAGS,
        summary="Answer the open question",
        request=WorkoutReplySerializer,
        responses={201: WorkoutAnswerSerializer},
        examples=example({"answer": "1", "position": 1}, ANSWER),
    )
    @idempotent
    def post(self, request: Request, workout_id: UUID) -> Response:
        """With none open, or for another `position`: 409 `stale_question`."""
        workout = self.workout(workout_id)
        reply = self.read(WorkoutReplySerializer)
        marked = trainer.answer_question(
            workout, reply["answer"], reply["position"]
        )
        return self.answer(WorkoutAnswerSerializer, marked, 201)


class Questions(WorkoutView):
    @extend_schema(
        tags=TAGS,
        summary="Deal the next question",
        request=None,
        responses={201: WorkoutQuestionSerializer},
        examples=example(answer=QUESTION),
    )
    @idempotent
    def post(self, request: Request, workout_id: UUID) -> Response:
        """Starts its clock. A question that is still open is given again.

        After the tenth: 409 `workout_finished`.
        """
        question = trainer.next_question(self.workout(workout_id))
        return self.answer(WorkoutQuestionSerializer, question, 201)


class Progress(PlayerView):
    @extend_schema(
        tags=TAGS,
        summary="Get your accuracy and speed",
        responses=PokerProgressSerializer,
        examples=example(
            answer={
                "drills": [
                    {
                        "drill": "hand",
                        "name": "Name the hand",
                        "cases": [WHEEL],
                    }
                ]
            }
        ),
    )
    def get(self, request: Request) -> Response:
        """For each drill, by kind of case."""
        drills = progress_of(self.player)
        return self.answer(PokerProgressSerializer, {"drills": drills})
