"""The routes for drills and progress."""

from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.downloads import CSV_RESPONSE, csv_download
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from cardsite.refusals import blamed_on
from game.api import examples
from game.api.drills import serializers
from game.models.stacks import Stack
from game.rules.drills.order import Scope
from game.services import drills, progress
from game.services.stacks import find_stack

Input = dict[str, Any]


@extend_schema(tags=["Guess: drills"])
class DrillView(PlayerView):
    def drill(self, stack: Stack, scope: Scope, **past: Any) -> dict[str, Any]:
        drill = drills.plan_drill(self.player, stack, scope, **past)
        return {"turn": stack.turn, **vars(drill)}

    def chosen_stack(self, query: Input) -> Stack | None:
        key = query.get("stack")
        return find_stack(self.player, key) if key else None


class DueView(DrillView):
    serializer_class = serializers.DueSerializer

    @documented("See what is due", answer=examples.DUE)
    def get(self, request: Request) -> Response:
        """In each stack that you are learning, by your own time zone."""
        due = drills.due_count(self.player)
        stacks = drills.stacks_in_training(self.player)
        return self.respond({"due": due, "stacks": stacks})


class NextQuestionsView(DrillView):
    serializer_class = serializers.DrillSerializer

    @documented("Get the next questions", answer=examples.DRILL)
    @takes(serializers.ScopeSerializer)
    def get(self, request: Request, query: Input, key: str) -> Response:
        """With none due, take the `lesson` or ask for `practice`."""
        stack = find_stack(self.player, key)
        return self.respond(self.drill(stack, Scope.from_input(query)))


class LessonView(DrillView):
    serializer_class = serializers.DrillSerializer
    creates = True

    @documented("Learn more cards", {"count": 1}, examples.DRILL)
    @idempotent
    @takes(serializers.LessonSerializer)
    def post(self, request: Request, body: Input, key: str) -> Response:
        """Schedules the next cards of the stack. They are due at once."""
        scope = Scope.from_input(body)
        stack = drills.schedule_cards(self.player, key, scope, body["count"])
        return self.respond(self.drill(stack, scope))


class AnswerView(DrillView):
    serializer_class = serializers.AnswerResultSerializer
    creates = True

    @documented(
        "Answer a question",
        examples.REPLY,
        {"result": examples.ANSWER, "drill": examples.DRILL | {"turn": 1}},
    )
    @idempotent
    @takes(serializers.ReplySerializer)
    def post(self, request: Request, body: Input, key: str) -> Response:
        """Wrong is Again, and over four seconds is Hard. For a question that
        is not due, only a miss changes the schedule. 409 is `stale_turn`."""
        scope, reply = Scope.from_input(body), drills.Reply.from_input(body)
        with blamed_on("response"):
            stack, answer = drills.record_answer(
                self.player, key, reply, scope
            )
        waiting = body.get("waiting", ())
        drill = self.drill(stack, scope, after=answer, waiting=waiting)
        return self.respond({"result": answer, "drill": drill})


class ScheduleView(DrillView):
    @documented("Stop learning a stack", responses={204: None})
    @idempotent
    def delete(self, request: Request, key: str) -> Response:
        """Drops its schedule. Your past answers stay."""
        drills.clear_schedule(self.player, key)
        return Response(status=204)


class ProgressView(DrillView):
    serializer_class = serializers.StackProgressSerializer

    @documented("Get your progress in a stack", answer=examples.PROGRESS)
    def get(self, request: Request, key: str) -> Response:
        """Measured on the latest 10,000 answers."""
        return self.respond(progress.progress_in(find_stack(self.player, key)))


class HistoryView(ListModelMixin, DrillView):
    serializer_class = serializers.DrillAnswerSerializer

    @documented("List your answers", answer=examples.ANSWER)
    @takes(serializers.StackFilterSerializer)
    def get(self, request: Request, query: Input) -> Response:
        """Newest first, those about deleted stacks too."""
        stack = self.chosen_stack(query)
        self.queryset = progress.answers_of(self.player, stack)
        return self.list(request)


class HistoryExportView(DrillView):
    @documented("Export your answers", responses=CSV_RESPONSE)
    @takes(serializers.StackFilterSerializer)
    def get(self, request: Request, query: Input) -> HttpResponseBase:
        """All of them as CSV, oldest first."""
        stack = self.chosen_stack(query)
        return csv_download(*progress.history_csv(self.player, stack))
