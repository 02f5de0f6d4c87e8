"""The trainer: workouts of ten timed questions."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PlayerViewSet, takes
from poker.api.trainer import serializers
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
    "game": "holdem",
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
    "game": "holdem",
    "answered": 4,
    "number_correct": 3,
    "percent_correct": 75.0,
    "seconds_each": 4.1,
}
HAND_PROGRESS = {"drill": "hand", "name": "Name the hand", "cases": [WHEEL]}

creating_action = partial(action, ["POST"], detail=True, creates=True)


@extend_schema(tags=TAGS)
@extend_schema_view(
    list=documented(
        "List your workouts", answer=WORKOUT, description="Newest first."
    ),
    retrieve=documented(
        "Get a workout",
        answer=WORKOUT,
        description="With its answers so far, and the open question if there "
        "is one.",
    ),
)
class WorkoutViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = serializers.WorkoutSerializer
    lookup_url_kwarg = "workout_id"

    def get_queryset(self) -> QuerySet[Workout]:
        return trainer.workouts_of(self.player).prefetch_related("questions")

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if self.action == "answers":
            self.get_object()  # Another's workout is a 404, whatever the body.

    @documented("Start a workout", {"drill": "winner"}, WORKOUT)
    @idempotent
    @takes(serializers.NewWorkoutSerializer)
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """Deals the first of ten questions, and starts its clock."""
        return self.respond(trainer.start_workout(self.player, **body))

    @documented(
        "Answer the open question", {"answer": "1", "position": 1}, ANSWER
    )
    @creating_action(serializer_class=serializers.WorkoutAnswerSerializer)
    @idempotent
    @takes(serializers.WorkoutReplySerializer)
    def answers(
        self, request: Request, body: dict[str, Any], workout_id: UUID
    ) -> Response:
        """With none open, or for another `position`: 409 `stale_question`."""
        reply = body["answer"], body["position"]
        return self.respond(trainer.answer_question(self.get_object(), *reply))

    @documented("Deal the next question", answer=QUESTION)
    @creating_action(serializer_class=serializers.WorkoutQuestionSerializer)
    @idempotent
    def questions(self, request: Request, workout_id: UUID) -> Response:
        """Starts its clock. A question that is still open is given again.

        After the tenth: 409 `workout_finished`.
        """
        return self.respond(trainer.next_question(self.get_object()))


class ProgressView(PlayerView):
    serializer_class = serializers.PokerProgressSerializer

    @documented(
        "Get your accuracy and speed",
        answer={"drills": [HAND_PROGRESS]},
        tags=TAGS,
    )
    def get(self, request: Request) -> Response:
        """For each drill, by kind of case."""
        return self.respond({"drills": progress_of(self.player)})
