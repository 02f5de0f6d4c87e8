"""What is due, bringing in new cards, and recording answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date, datetime
from random import SystemRandom
from typing import Any, Self
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone
from fsrs import Rating

from cardsite.players.models import Player
from cardsite.refusals import Conflict
from game.models.drills import FACT, DrillAnswer, DrillItem
from game.models.stacks import Stack
from game.rules.drills.memory import Memory, rate, review
from game.rules.drills.order import LESSON_SIZE, Scope
from game.rules.drills.plan import Drill, Plan
from game.rules.drills.questions import Question, find_question
from game.rules.stacks.passage import choose_passage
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
    def of(cls, data: Mapping[str, Any]) -> Self:
        """From checked input, which may hold other things too."""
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
    """Each with `due`, `scheduled` and `next_due_on`; the most due first."""
    if player is None:
        return Stack.objects.none()
    today = local_now(player).date()
    rows = Stack.objects.filter(player=player, items__active=True).annotate(
        due=Count("items", filter=Q(items__due_on__lte=today)),
        scheduled=Count("items"),
        next_due_on=Min("items__due_on"),
    )
    return rows.order_by("-due", "name")


def next_questions(
    player: Player | None,
    stack: Stack,
    scope: Scope,
    after: DrillAnswer | None = None,
    waiting: Sequence[str] = (),
) -> Drill:
    """`waiting` names questions that the caller holds and will ask first."""
    answered = after.fact if after else None
    plan = _plan(stack, scope, local_now(player))
    return plan.drill(RANDOM, answered, waiting)


@transaction.atomic
def learn(
    player: Player, key: str, scope: Scope, count: int = LESSON_SIZE
) -> Stack:
    """Schedule the next `count` cards that are not scheduled yet."""
    stack, now = lock_stack(player, key), local_now(player)
    DrillItem.objects.bulk_create(
        DrillItem(stack=stack, due_on=now.date(), **_columns(question))
        for question in _plan(stack, scope, now).new_questions(count)
    )
    return stack


@transaction.atomic
def record_answer(
    player: Player, key: str, reply: Reply, scope: Scope
) -> tuple[Stack, DrillAnswer]:
    stack, now = lock_stack(player, key), local_now(player)
    choose_passage(stack.size, scope.first, scope.last)
    _take_turn(stack, reply.turn)
    question = find_question(stack.questions, reply.question)
    answer = _unrated_answer(stack, question, reply, now.date())
    rating = rate(answer.correct, reply.milliseconds)
    answer.rating = rating.name.lower()
    answer.practice = not _reschedule(stack, question, rating, now)
    answer.save()
    return stack, answer


@transaction.atomic
def forget(player: Player, key: str) -> None:
    """Drop a stack's schedule. Its history stays."""
    lock_stack(player, key).items.all().delete()


def _plan(stack: Stack, scope: Scope, now: datetime) -> Plan:
    choose_passage(stack.size, scope.first, scope.last)
    rows = DrillItem.objects.filter(stack_id=stack.pk, active=True)
    columns = rows.values_list(*FACT, *(f.name for f in fields(Memory)))
    schedule = {row[:3]: Memory(*row[3:]) for row in columns}
    return Plan(stack.cards, stack.questions, schedule, scope, now)


def _columns(question: Question) -> dict[str, str]:
    return dict(zip(FACT, question.fact, strict=True))


def _take_turn(stack: Stack, turn: int | None) -> None:
    if turn not in (None, stack.turn):
        raise StaleTurn("That question was answered, or the stack changed.")
    stack.turn += 1
    stack.save(update_fields=["turn"])


def _unrated_answer(
    stack: Stack, question: Question, reply: Reply, day: date
) -> DrillAnswer:
    return DrillAnswer(
        player_id=stack.player_id,
        stack=stack,
        stack_name=stack.name,
        response=question.read(reply.response),
        milliseconds=reply.milliseconds,
        day=day,
        **_columns(question),
    )


def _reschedule(
    stack: Stack, question: Question, rating: Rating, now: datetime
) -> bool:
    """Returns whether the question was due. Practice ahead of time moves
    nothing further off, but a miss brings its question back."""
    item = stack.items.filter(**_columns(question)).first()
    was_due = item is not None and item.due_on <= now.date()
    if item and (was_due or rating is Rating.Again):
        item.remember(review(item.memory, rating, now))
        item.save()
    return was_due
