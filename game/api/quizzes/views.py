"""The routes that play a prediction or a set drill."""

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
from cardsite.api.views import PlayerViewSet, takes
from game.api.quizzes import serializers
from game.models.quizzes import Prediction, Quiz, SetDrill
from game.services import quizzes

MOVE = {
    "position": 1,
    "algorithm": "insertion",
    "cards": ["8S", "3H", "QD", "5C"],
    "text": "What happens next?",
    "choices": {"1": "Swap 8♠ and 3♥", "2": "Compare 8♠ and 3♥"},
}
MOVE_MARKED = MOVE | {
    "response": "2",
    "solution": "2",
    "correct": True,
    "explanation": "Compare 8♠ and 3♥.",
}
FACT = {
    "position": 1,
    "kind": "position_to_card",
    "prompt": "3",
    "text": "Which card is at position 3?",
}
FACT_MARKED = FACT | {
    "response": "7D",
    "solution": "7D",
    "correct": True,
    "explanation": "The 7 of Diamonds is at 3.",
}
QUIZ = {
    "id": "3f0b8a47-61d2-4c95-8e7a-b24c90d5e613",
    "size": 5,
    "answered": 0,
    "number_correct": 0,
    "finished": False,
    "created": "2026-12-25T12:00:00Z",
    "answers": [],
}
PREDICTION = QUIZ | {"question": MOVE | {"steps": []}}
SET_DRILL = QUIZ | {"stack_name": "Mnemonica", "question": FACT}
FROM_WORK = "Newest first. An attempt at an assignment starts one."
SO_FAR = "With its answers so far, and the open question."
MARKS = (
    "Marks the open question, and opens the next. 409 is `stale_position` or "
    "`quiz_finished`."
)

creating_action = partial(action, ["POST"], detail=True, creates=True)


class QuizViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    model: type[Quiz]

    def get_queryset(self) -> QuerySet[Quiz]:
        return quizzes.quizzes_of(self.model, self.player)

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if self.action == "answers":
            # Another's quiz is a 404, whatever the body.
            self.quiz = self.get_object()


@extend_schema(tags=["Sort"])
@extend_schema_view(
    list=documented(
        "List your predictions", answer=PREDICTION, description=FROM_WORK
    ),
    retrieve=documented(
        "Get a prediction", answer=PREDICTION, description=SO_FAR
    ),
)
class PredictionViewSet(QuizViewSet):
    model = Prediction
    serializer_class = serializers.PredictionSerializer
    lookup_url_kwarg = "prediction_id"

    @documented(
        "Answer a prediction",
        {"answer": "2", "position": 1},
        MOVE_MARKED,
        description=MARKS,
    )
    @creating_action(serializer_class=serializers.PredictAnswerSerializer)
    @idempotent
    @takes(serializers.QuizReplySerializer)
    def answers(
        self, request: Request, body: dict[str, Any], prediction_id: UUID
    ) -> Response:
        return self.respond(quizzes.answer_quiz(self.quiz, **body))


@extend_schema(tags=["Guess: drills"])
@extend_schema_view(
    list=documented(
        "List your set drills", answer=SET_DRILL, description=FROM_WORK
    ),
    retrieve=documented(
        "Get a set drill", answer=SET_DRILL, description=SO_FAR
    ),
)
class SetDrillViewSet(QuizViewSet):
    model = SetDrill
    serializer_class = serializers.SetDrillSerializer
    lookup_url_kwarg = "drill_id"

    @documented(
        "Answer a set drill",
        {"answer": "7D", "position": 1},
        FACT_MARKED,
        description=MARKS,
    )
    @creating_action(serializer_class=serializers.SetDrillAnswerSerializer)
    @idempotent
    @takes(serializers.QuizReplySerializer)
    def answers(
        self, request: Request, body: dict[str, Any], drill_id: UUID
    ) -> Response:
        return self.respond(quizzes.answer_quiz(self.quiz, **body))
