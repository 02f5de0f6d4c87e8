"""A player's drill history, and what it adds up to."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import chain

from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from game.models.drills import FACT_FIELDS, DrillAnswer
from game.models.stacks import Stack
from game.rules.drills.progress import (
    Marked,
    MarkedAnswer,
    Progress,
    Tally,
    measure_progress,
    tally_of,
)
from game.services.drills import local_now

ANSWERS_MEASURED = 10_000
JUST_NOW = timedelta(seconds=30)
RESULT_FIELDS = ("response", "correct", "milliseconds", "rating", "practice")
COLUMNS = ("stack_name", *FACT_FIELDS, *RESULT_FIELDS)


def answers_of(
    player: Player | None, stack: Stack | None = None
) -> QuerySet[DrillAnswer]:
    if player is None:
        return DrillAnswer.objects.none()
    if stack is None:
        return _drilled().filter(player=player)
    return _newest_first(stack)


def answer_just_given(stack: Stack) -> DrillAnswer | None:
    since = timezone.now() - JUST_NOW
    return _newest_first(stack).filter(created__gte=since).first()


def progress_in(stack: Stack) -> Progress:
    """From the latest answers. An edit changes no day's figures."""
    questions = {question.fact: question for question in stack.questions}
    rows = _newest_first(stack).values_list(
        *FACT_FIELDS, "response", "milliseconds", "day"
    )
    answers = [
        MarkedAnswer(response == answer, time, day, question, response)
        if (question := questions.get((kind, prompt, answer)))
        else Marked(response == answer, time, day)
        for kind, prompt, answer, response, time, day in rows[
            :ANSWERS_MEASURED
        ]
    ]
    return measure_progress(stack.cards, answers)


def tally_on(stack: Stack, now: datetime) -> Tally:
    """The answers of the player's day so far."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    rows = _newest_first(stack).filter(created__gte=midnight)
    columns = rows.values_list("response", "answer", "milliseconds", "day")
    return tally_of(
        [
            Marked(response == answer, time, day)
            for response, answer, time, day in columns[:ANSWERS_MEASURED]
        ]
    )


def history_csv(
    player: Player | None, stack: Stack | None
) -> tuple[str, Iterable[list[object]]]:
    """The name and the rows of an export of answers, oldest first."""
    zone = local_now(player).tzinfo
    rows = (
        [
            answer.created.astimezone(zone).isoformat(timespec="seconds"),
            *(getattr(answer, name) for name in COLUMNS),
        ]
        for answer in answers_of(player, stack).order_by("created").iterator()
    )
    return "drill-history", chain([["answered_at", *COLUMNS]], rows)


def _newest_first(stack: Stack) -> QuerySet[DrillAnswer]:
    return _drilled().filter(stack_id=stack.pk).order_by("-created")


def _drilled() -> QuerySet[DrillAnswer]:
    """A recital keeps only its misses here, so they would skew any figure."""
    return DrillAnswer.objects.filter(recited=False)
