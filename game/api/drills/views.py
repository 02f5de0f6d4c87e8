from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.downloads import csv_download
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import example
from cardsite.api.views import PlayerView
from cardsite.refusals import blamed_on
from game.api.drills import examples
from game.api.drills import serializers as shapes
from game.api.stacks.views import CSV
from game.models.stacks import Stack
from game.rules.drills.order import Scope
from game.services import drills, progress
from game.services.exports import history_csv
from game.services.stacks import find_stack

TAGS = ["Guess: drills"]


class DrillView(PlayerView):
    def drill(self, stack: Stack, scope: Scope, **past: Any) -> dict[str, Any]:
        drill = drills.plan_drill(self.player, stack, scope, **past)
        return {"turn": stack.turn, **vars(drill)}

    def chosen_stack(self) -> Stack | None:
        key = self.read(shapes.StackFilterSerializer).get("stack")
        return find_stack(self.player, key) if key else None


class Due(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="See what is due",
        responses=shapes.DueSerializer,
        examples=example(answer=examples.DUE),
    )
    def get(self, request: Request) -> Response:
        """In each stack that you are learning, by your own time zone."""
        due = drills.due_count(self.player)
        stacks = drills.stacks_in_training(self.player)
        return self.answer(
            shapes.DueSerializer, {"due": due, "stacks": stacks}
        )


class Questions(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="Get the next questions",
        parameters=[shapes.ScopeSerializer],
        responses=shapes.DrillSerializer,
        examples=example(answer=examples.DRILL),
    )
    def get(self, request: Request, key: str) -> Response:
        """With none due, take the `lesson` or ask for `practice`."""
        scope = Scope.from_input(self.read(shapes.ScopeSerializer))
        drill = self.drill(find_stack(self.player, key), scope)
        return self.answer(shapes.DrillSerializer, drill)


class Lessons(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="Learn more cards",
        request=shapes.LessonSerializer,
        responses={201: shapes.DrillSerializer},
        examples=example({"count": 1}, examples.DRILL),
    )
    @idempotent
    def post(self, request: Request, key: str) -> Response:
        """Schedules the next cards of the stack. They are due at once."""
        body = self.read(shapes.LessonSerializer)
        scope = Scope.from_input(body)
        stack = drills.schedule_cards(self.player, key, scope, body["count"])
        drill = self.drill(stack, scope)
        return self.answer(shapes.DrillSerializer, drill, 201)


class Answers(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="Answer a question",
        request=shapes.ReplySerializer,
        responses={201: shapes.AnswerResultSerializer},
        examples=example(
            examples.REPLY,
            {"result": examples.ANSWER, "drill": examples.DRILL | {"turn": 1}},
        ),
    )
    @idempotent
    def post(self, request: Request, key: str) -> Response:
        """Wrong is Again, and over four seconds is Hard. For a question that
        is not due, only a miss changes the schedule. 409 is `stale_turn`."""
        body = self.read(shapes.ReplySerializer)
        scope, reply = Scope.from_input(body), drills.Reply.from_input(body)
        with blamed_on("response"):
            stack, answer = drills.record_answer(
                self.player, key, reply, scope
            )
        waiting = body.get("waiting", ())
        drill = self.drill(stack, scope, after=answer, waiting=waiting)
        result = {"result": answer, "drill": drill}
        return self.answer(shapes.AnswerResultSerializer, result, 201)


class Schedule(DrillView):
    @extend_schema(
        tags=TAGS, summary="Stop learning a stack", responses={204: None}
    )
    @idempotent
    def delete(self, request: Request, key: str) -> Response:
        """Drops its schedule. Your past answers stay."""
        drills.clear_schedule(self.player, key)
        return Response(status=204)


class StackProgress(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="Get your progress in a stack",
        responses=shapes.StackProgressSerializer,
        examples=example(answer=examples.PROGRESS),
    )
    def get(self, request: Request, key: str) -> Response:
        """Measured on the latest 10,000 answers."""
        measured = progress.progress_in(find_stack(self.player, key))
        return self.answer(shapes.StackProgressSerializer, measured)


class History(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="List your answers",
        parameters=[shapes.StackFilterSerializer],
        responses=shapes.DrillAnswerSerializer(many=True),
        examples=example(answer=examples.ANSWER),
    )
    def get(self, request: Request) -> Response:
        """Newest first, those about deleted stacks too."""
        rows = progress.answers_of(self.player, self.chosen_stack())
        return self.page(shapes.DrillAnswerSerializer, rows)


class HistoryExport(DrillView):
    @extend_schema(
        tags=TAGS,
        summary="Export your answers",
        parameters=[shapes.StackFilterSerializer],
        responses=CSV,
    )
    def get(self, request: Request) -> HttpResponse:
        """All of them as CSV, oldest first."""
        return csv_download(*history_csv(self.player, self.chosen_stack()))
