"""The routes that run and answer a live quiz."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, PlayerViewSet, takes
from cardsite.classes.api.live import serializers
from cardsite.classes.api.work.requests import naming_settings, read_settings
from cardsite.classes.models.live import LiveQuiz
from cardsite.classes.models.roster import Membership
from cardsite.classes.services import access
from cardsite.classes.services.live import answering, finding, running
from cardsite.classes.services.live.screens import Screen
from cardsite.refusals import Forbidden, NotFound

TAGS = ["Classes: live"]
QUIZ = {
    "id": "9d2f6c1a-3b74-4e08-a5d9-71c0e84b2f63",
    "class_id": "5e92b7f3-1c08-4d4a-b6e1-83f7a20c9d54",
    "title": "Live: Who wins this hand? (8 Jan)",
    "activity": "workout",
    "stage": "waiting",
    "step": 0,
    "size": 10,
    "assignment": None,
    "created": "2027-01-04T09:00:00Z",
}
SCREEN = {
    "quiz": QUIZ | {"stage": "asking", "step": 1},
    "question": {
        "position": 1,
        "heading": "Hold’em",
        "text": "Who wins this hand?",
        "choices": [
            {"key": "1", "text": "Player 1", "count": None},
            {"key": "2", "text": "Player 2", "count": None},
            {"key": "split", "text": "Split pot", "count": None},
        ],
        "solution": None,
        "explanation": None,
    },
    "table": {
        "game": "holdem",
        "hands": [["AC", "QD"], ["AH", "8S"]],
        "board": ["AS", "9D", "7C", "4H", "2S"],
    },
    "pupils": ["Ada", "Bo"],
    "answered": 1,
    "podium": [],
    "your_answer": "1",
    "your_placing": {"place": 1, "name": "Ada", "score": 0, "seconds": 0},
    "your_streak": 0,
}


@extend_schema(tags=TAGS)
class ClassLiveView(ListModelMixin, PlayerView):
    serializer_class = serializers.LiveQuizSerializer

    def check_permissions(self, request: Request) -> None:
        """Another's class is a 404, whatever the body."""
        super().check_permissions(request)
        class_id = self.kwargs["class_id"]
        if request.method == "POST":
            self.school_class = access.taught_class(self.player, class_id)
        elif not access.classes_of(self.player).filter(pk=class_id).exists():
            raise NotFound(access.NO_CLASS)

    def get_queryset(self) -> QuerySet[LiveQuiz]:
        rows = finding.quizzes_seen_by(self.player)
        return rows.filter(school_class=self.kwargs["class_id"])

    @documented("List a class’s live quizzes", answer=QUIZ)
    def get(self, request: Request, class_id: UUID) -> Response:
        """For its teachers and pupils. Only the first can be running."""
        return self.list(request)

    @documented(
        "Start a live quiz",
        {"activity": "workout"},
        QUIZ,
        responses={201: serializers.LiveQuizSerializer},
    )
    @idempotent
    @takes(serializers.NewLiveQuizSerializer)
    def post(
        self, request: Request, body: dict[str, Any], class_id: UUID
    ) -> Response:
        """For a teacher. It finishes the one that is running. 409 is
        `too_many_assignments`."""
        kind = running.find_live_activity(body["activity"])
        body["settings"] = read_settings(kind, body["settings"])
        with naming_settings(kind.activity):
            quiz = running.start_quiz(self.player, self.school_class, **body)
        return Response(self.get_serializer(quiz).data, 201)


@extend_schema(tags=TAGS)
class LiveQuizViewSet(PlayerViewSet):
    serializer_class = serializers.LiveScreenSerializer
    lookup_url_kwarg = "quiz_id"

    def check_permissions(self, request: Request) -> None:
        """Another's quiz is a 404, whatever the body."""
        super().check_permissions(request)
        is_teachers = self.action in ("advance", "finish")
        rows = (
            finding.quizzes_run_by if is_teachers else finding.quizzes_seen_by
        )
        self.quiz = finding.find_live_quiz(
            rows(self.player), self.kwargs["quiz_id"]
        )
        places = access.memberships_of(self.player)
        self.viewer = places.filter(
            school_class=self.quiz.school_class_id
        ).first()

    @property
    def place(self) -> Membership:
        if self.viewer is None:
            raise Forbidden("Only a pupil plays a live quiz.")
        return self.viewer

    def show(self, quiz: LiveQuiz) -> Response:
        return self.respond(Screen(quiz, self.viewer))

    @documented("Get a live quiz", answer=SCREEN)
    def retrieve(self, request: Request, quiz_id: UUID) -> Response:
        """Nobody is given a solution or a tally before its reveal."""
        return self.show(self.quiz)

    @documented("Advance a live quiz", {"step": 0}, SCREEN)
    @action(["POST"], detail=True)
    @idempotent
    @takes(serializers.LiveStepSerializer)
    def advance(
        self, request: Request, body: dict[str, int], quiz_id: UUID
    ) -> Response:
        """For a teacher. It asks a question, reveals it, and after the last
        finishes. 409 is `stale_step`."""
        return self.show(running.advance(quiz_id, body["step"]))

    @documented("Finish a live quiz", answer=SCREEN)
    @action(["POST"], detail=True)
    @idempotent
    def finish(self, request: Request, quiz_id: UUID) -> Response:
        """For a teacher, at any step. Its marks join the results."""
        return self.show(running.finish(quiz_id))

    @documented("Come to a live quiz", answer=SCREEN)
    @action(["POST"], detail=True)
    @idempotent
    def join(self, request: Request, quiz_id: UUID) -> Response:
        """For a pupil, whose name then appears. A first answer does it too."""
        return self.show(answering.take_seat(self.place, quiz_id))

    @documented("Answer a live quiz", {"position": 1, "answer": "1"}, SCREEN)
    @action(["POST"], detail=True, creates=True)
    @idempotent
    @takes(serializers.LiveReplySerializer)
    def answers(
        self, request: Request, body: dict[str, Any], quiz_id: UUID
    ) -> Response:
        """For a pupil. The first answer stands, and is marked at the reveal.
        409 is `question_closed` or `already_answered`."""
        return self.show(answering.answer_live(self.place, quiz_id, **body))
