"""The route that takes a device's log."""

from contextlib import nullcontext
from functools import wraps
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.admission import heavy_work
from cardsite.api.errors import InvalidFields
from cardsite.api.fields import CardField
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import Handler, takes
from cardsite.refusals import Refusal
from game.api import examples
from game.api.drills.serializers import (
    AnySerializer,
    question_id_field,
    response_field,
)
from game.api.drills.views import DrillView, Input
from game.rules.drills.memory import LONGEST_MILLISECONDS
from game.rules.drills.questions import MOST_QUESTIONS
from game.services import batches

# A batch up to this size is quick, and so waits behind no slow work.
LIGHT_ENTRIES = 50


def number_field(least: int, most: int, help_text: str) -> Any:
    return serializers.IntegerField(
        min_value=least,
        max_value=most,
        allow_null=True,
        default=None,
        help_text=help_text,
    )


class LogField(serializers.ListField):
    """Gives a refusal in place of a bad entry, so the rest still count."""

    def __init__(self, child: AnySerializer, help_text: str) -> None:
        most = batches.MOST_ENTRIES
        super().__init__(
            child=child, max_length=most, required=False, help_text=help_text
        )

    def run_child_validation(self, data: list[Any]) -> list[Any]:
        if len(data) > batches.MOST_ENTRIES:
            self.fail("max_length", max_length=batches.MOST_ENTRIES)
        return [self._read(entry) for entry in data]

    def _read(self, entry: Any) -> Input | Refusal:
        try:
            return dict(self.child.run_validation(entry))
        except serializers.ValidationError as error:
            return InvalidFields(error.detail)


class LogEntrySerializer(AnySerializer):
    as_of = serializers.DateTimeField(
        required=False,
        help_text="The `made_at` of the kit in use. The entry is marked by "
        "the order that the stack had then; by default, at its own time.",
    )


class LoggedLessonSerializer(LogEntrySerializer):
    questions = serializers.ListField(
        child=question_id_field(), max_length=MOST_QUESTIONS
    )
    taught_at = serializers.DateTimeField()


class TimedEntrySerializer(LogEntrySerializer):
    milliseconds = number_field(0, LONGEST_MILLISECONDS, "How long it took.")
    answered_at = serializers.DateTimeField()


class LoggedAnswerSerializer(TimedEntrySerializer):
    id = serializers.UUIDField(help_text="Made by the device, once.")
    question = question_id_field()
    response = response_field()


class LoggedGuessSerializer(TimedEntrySerializer):
    round = serializers.UUIDField(
        help_text="A recital's id. A new one starts that recital."
    )
    first = number_field(1, 52, "The first position of a new recital.")
    last = number_field(1, 52, "Its last position.")
    cut = number_field(1, 52, "The position of the card that it is cut to.")
    backwards = serializers.BooleanField(default=False)
    position = serializers.IntegerField(
        min_value=1, max_value=52, help_text="In the recital, from 1."
    )
    guess = CardField()


class BatchSerializer(AnySerializer):
    answers = LogField(LoggedAnswerSerializer(), "Answers to questions.")
    lessons = LogField(LoggedLessonSerializer(), "Questions to schedule.")
    guesses = LogField(LoggedGuessSerializer(), "Cards recited, in order.")


class ReceiptSerializer(AnySerializer):
    status = serializers.ChoiceField(list(batches.Status))
    correct = serializers.BooleanField(allow_null=True)
    code = serializers.CharField(allow_null=True, help_text="If refused.")
    detail = serializers.CharField(allow_null=True)


class BatchReceiptsSerializer(AnySerializer):
    answers = ReceiptSerializer(many=True, help_text="In the order sent.")
    lessons = ReceiptSerializer(many=True)
    guesses = ReceiptSerializer(many=True)


def heavy_if_long(handler: Handler) -> Handler:
    """A drill sends its answers one by one, and a train journey's at once."""

    @wraps(handler)
    def handle(view: Any, request: Request, body: Input, key: str) -> Any:
        is_light = sum(map(len, body.values())) <= LIGHT_ENTRIES
        with nullcontext() if is_light else heavy_work():
            return handler(view, request, body, key)

    return handle


class BatchView(DrillView):
    serializer_class = BatchReceiptsSerializer
    creates = True

    @documented("Send a log of answers", examples.BATCH, examples.RECEIPTS)
    @takes(BatchSerializer)
    @heavy_if_long
    @idempotent
    def post(self, request: Request, body: Input, key: str) -> Response:
        """Each is marked again, and scheduled by its own time. An `id` seen
        before changes nothing, and a refusal does not lose the others."""
        return self.respond(batches.record_batch(self.player, key, **body))
