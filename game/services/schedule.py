"""Moving a stack's schedule, by the times at which things were done."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime
from itertools import dropwhile

from django.db.models import Max

from game.models.drills import FACT_FIELDS, DrillAnswer, DrillItem, fact_fields
from game.models.stacks import Stack
from game.rules.drills.memory import Memory, after_answer, rate
from game.rules.drills.questions import Fact, QuestionKind

MEMORY_FIELDS = [field.name for field in fields(Memory)]


@dataclass(frozen=True)
class Taught:
    """A lesson's teaching of one fact."""

    fact: Fact
    created: datetime


Event = Taught | DrillAnswer


def new_answer(
    stack: Stack,
    fact: Fact,
    response: str,
    milliseconds: int | None,
    moment: datetime,
) -> DrillAnswer:
    """A marked answer, not yet stored. `moment` is in the player's zone."""
    *_, right_answer = fact
    return DrillAnswer(
        player_id=stack.player_id,
        stack=stack,
        stack_name=stack.name,
        response=response,
        milliseconds=milliseconds,
        rating=rate(response == right_answer, milliseconds).name.lower(),
        practice=True,  # Unless the schedule finds that it was due.
        day=moment.date(),
        created=moment,
        **fact_fields(fact),
    )


def record_now(stack: Stack, events: Sequence[Event], now: datetime) -> None:
    """Stores what has just happened to a locked stack."""
    Schedule(stack, events, now).follow(events)
    _store_answers(events)


def record_past(stack: Stack, events: Sequence[Event], now: datetime) -> None:
    """Stores what happened earlier. Where another device has answered since,
    the question's whole history is gone through again, in its true order."""
    schedule = Schedule(stack, events, now)
    history = _history_of(stack, _overtaken(stack, events))
    schedule.follow([*schedule.rewind(history), *events])
    _store_answers(events)


class Schedule:
    """The memories of the facts that some events are about."""

    def __init__(
        self, stack: Stack, events: Sequence[Event], now: datetime
    ) -> None:
        self._stack, self._zone = stack, now.tzinfo
        prompts = {e.fact[1] for e in events if _is_scheduled(e.fact)}
        rows = stack.items.filter(prompt__in=prompts)
        columns = rows.values_list(*FACT_FIELDS, *MEMORY_FIELDS)
        self._stored = {row[:3]: Memory(*row[3:]) for row in columns}
        self._memories: dict[Fact, Memory] = dict(self._stored)

    def rewind(
        self, history: dict[Fact, list[DrillAnswer]]
    ) -> Iterator[DrillAnswer]:
        """Forgets these facts, and gives the answers that had shaped them."""
        for fact in history.keys() & self._memories.keys():
            memory = self._memories.pop(fact)
            if memory.taught:
                self._memories[fact] = Memory(memory.due_on)
            # Right answers from before its lesson had moved nothing.
            yield from dropwhile(
                lambda answer: answer.practice and answer.correct,
                history[fact],
            )

    def follow(self, events: Iterable[Event]) -> None:
        """Takes the events in order of time, and stores what they change."""
        cleared = self._stack.schedule_cleared
        for event in sorted(events, key=lambda event: event.created):
            is_forgotten = cleared and event.created < cleared
            if _is_scheduled(event.fact) and not is_forgotten:
                self._take(event, event.created.astimezone(self._zone))
        self._save()

    def _take(self, event: Event, moment: datetime) -> None:
        memory = self._memories.get(event.fact)
        if isinstance(event, Taught):
            memory = replace(memory or Memory(moment.date()), taught=True)
        else:
            event.practice = not (memory and memory.is_due(moment.date()))
            rating = rate(event.correct, event.milliseconds)
            memory = after_answer(memory, rating, moment)
        if memory:
            self._memories[event.fact] = memory

    def _save(self) -> None:
        true = {question.fact for question in self._stack.questions}
        changed = [
            DrillItem(
                stack=self._stack,
                active=fact in true,
                **fact_fields(fact),
                **vars(memory),
            )
            for fact, memory in self._memories.items()
            if memory != self._stored.get(fact)
        ]
        DrillItem.objects.bulk_create(
            changed,
            update_conflicts=True,
            unique_fields=["stack", *FACT_FIELDS],
            update_fields=MEMORY_FIELDS,
        )


def _is_scheduled(fact: Fact) -> bool:
    return fact[0] in list(QuestionKind)


def _store_answers(events: Sequence[Event]) -> None:
    answers = [event for event in events if isinstance(event, DrillAnswer)]
    DrillAnswer.objects.bulk_create(answers)


def _overtaken(stack: Stack, events: Sequence[Event]) -> set[Fact]:
    """The facts with a stored answer that is later than a new one."""
    answers = [event for event in events if isinstance(event, DrillAnswer)]
    if not answers:
        return set()
    since = min(answer.created for answer in answers)
    rows = stack.answers.filter(created__gt=since).values_list(*FACT_FIELDS)
    latest = {row[:3]: row[3] for row in rows.annotate(Max("created"))}
    return {a.fact for a in answers if a.created < latest.get(a.fact, since)}


def _history_of(
    stack: Stack, facts: set[Fact]
) -> dict[Fact, list[DrillAnswer]]:
    history: dict[Fact, list[DrillAnswer]] = {fact: [] for fact in facts}
    rows = stack.answers.filter(
        kind__in={kind for kind, _, _ in facts},
        prompt__in={prompt for _, prompt, _ in facts},
    )
    if stack.schedule_cleared:
        rows = rows.filter(created__gte=stack.schedule_cleared)
    for answer in rows.order_by("created", "id").iterator():
        if answer.fact in facts:
            history[answer.fact].append(answer)
    return history
