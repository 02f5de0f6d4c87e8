"""What is due, bringing in new cards, and recording answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime
from random import SystemRandom
from typing import Any, Self
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict
from game.models.drills import FACT_FIELDS, DrillAnswer, DrillItem
from game.models.stacks import Stack
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.exercises import Exercise
from game.rules.drills.memory import Memory
from game.rules.drills.order import LESSON_SIZE, Scope, has_exercises
from game.rules.drills.plan import Drill, DrillPlanner
from game.services import schedule
from game.services.pegs import pegs_for
from game.services.stacks import lock_stack

RANDOM = SystemRandom()


class StaleTurn(Conflict):
    code = "stale_turn"


@dataclass(frozen=True)
class Reply:
    """An answer as it arrives. `turn` makes a repeat of it harmless."""

    question: str
    response: str
    milliseconds: int | None = None
    turn: int | None = None

    @classmethod
    def from_input(cls, data: Mapping[str, Any]) -> Self:
        """The reply in a form's or serializer's data, among other things."""
        return cls(
            **{f.name: data[f.name] for f in fields(cls) if f.name in data}
        )


def local_now(player: Player | None) -> datetime:
    zone = ZoneInfo(player.time_zone if player else "UTC")
    return timezone.now().astimezone(zone)


def due_count(player: Player | None) -> int:
    """Questions due by the end of the player's own day, in all stacks."""
    if player is None:
        return 0
    items = DrillItem.objects.filter(stack__player=player, active=True)
    return items.filter(due_on__lte=local_now(player).date()).count()


def stacks_in_training(player: Player | None) -> QuerySet[Stack]:
    """The stacks with a schedule, the most due first. Each has `due`,
    `scheduled` and `next_due_on`."""
    if player is None:
        return Stack.objects.none()
    today = local_now(player).date()
    rows = Stack.objects.filter(player=player, items__active=True).annotate(
        due=Count("items", filter=Q(items__due_on__lte=today)),
        scheduled=Count("items"),
        next_due_on=Min("items__due_on"),
    )
    return rows.order_by("-due", "name")


def plan_drill(
    player: Player | None,
    stack: Stack,
    scope: Scope,
    after: DrillAnswer | None = None,
    waiting: Sequence[str] = (),
) -> Drill:
    """What to ask next, after the `waiting` ones that the caller holds."""
    answered = after.fact if after else None
    exercises = _exercises(player, stack, scope)
    planner = planner_for(stack, scope, local_now(player), exercises)
    return planner.drill(RANDOM, answered, waiting)


@transaction.atomic
def schedule_cards(
    player: Player, key: str, scope: Scope, count: int = LESSON_SIZE
) -> Stack:
    """Schedule the next `count` cards that no lesson has taught yet."""
    stack, now = lock_stack(player, key), local_now(player)
    questions = planner_for(stack, scope, now).new_questions(count)
    taught = [schedule.Taught(question.fact, now) for question in questions]
    schedule.record_now(stack, taught, now)
    return stack


@transaction.atomic
def record_answer(
    player: Player, key: str, reply: Reply, scope: Scope
) -> tuple[Stack, DrillAnswer]:
    stack, now = lock_stack(player, key), local_now(player)
    scope.check_fits(stack.size)
    take_turn(stack, reply.turn)
    question = Catalogue(stack.cards).find(reply.question)
    response, time = question.read(reply.response), reply.milliseconds
    answer = schedule.new_answer(stack, question.fact, response, time, now)
    schedule.record_now(stack, [answer], now)
    return stack, answer


@transaction.atomic
def record_unless_repeated(player: Player, key: str, reply: Reply) -> None:
    """Records a form's answer, even if another tab has taken its turn.
    A late answer to the question last answered is a double click."""
    stack = lock_stack(player, key)
    last = stack.answers.order_by("-created").first()
    is_same_question = last and last.question_id == reply.question
    if reply.turn == stack.turn or not is_same_question:
        record_answer(player, key, replace(reply, turn=None), Scope())


@transaction.atomic
def clear_schedule(player: Player, key: str) -> None:
    """Drop a stack's schedule. Its history stays."""
    stack = lock_stack(player, key)
    stack.items.all().delete()
    stack.schedule_cleared = timezone.now()
    stack.save(update_fields=["schedule_cleared"])


def planner_for(
    stack: Stack,
    scope: Scope,
    now: datetime,
    exercises: Sequence[Exercise] = (),
) -> DrillPlanner:
    rows = DrillItem.objects.filter(stack_id=stack.pk, active=True)
    columns = rows.values_list(*FACT_FIELDS, *schedule.MEMORY_FIELDS)
    known = {row[:3]: Memory(*row[3:]) for row in columns}
    return DrillPlanner(
        stack.cards, stack.questions, known, scope, now, exercises
    )


def take_turn(stack: Stack, turn: int | None = None) -> None:
    if turn not in (None, stack.turn):
        raise StaleTurn("That question was answered, or the stack changed.")
    stack.turn += 1
    stack.save(update_fields=["turn"])


def _exercises(
    player: Player | None, stack: Stack, scope: Scope
) -> list[Exercise]:
    if not has_exercises(scope.kinds):
        return []
    pegs = pegs_for(player, stack)
    return Catalogue(stack.cards).deal_exercises(pegs, RANDOM)
