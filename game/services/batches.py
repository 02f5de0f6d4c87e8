"""Taking in a device's log: its lessons, answers and recited cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Any
from uuid import UUID

from django.db import transaction

from cardsite.cards import parse_cards
from cardsite.players.models import Player
from cardsite.refusals import Refusal
from game.models.drills import DrillAnswer
from game.models.stacks import Stack
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.memory import believable_time
from game.services import schedule
from game.services.drills import local_now, take_turn
from game.services.recitals import LoggedRecitals
from game.services.stacks import lock_stack

MOST_ENTRIES = 2000

Entry = dict[str, Any]
Entries = Sequence[Entry | Refusal]  # A refusal stands for an unreadable one.


class Status(StrEnum):
    STORED = "stored"
    REPEATED = "repeated"
    REFUSED = "refused"


@dataclass(frozen=True)
class Receipt:
    """What became of one entry."""

    status: Status
    correct: bool | None = None
    code: str | None = None
    detail: str | None = None


@transaction.atomic
def record_batch(
    player: Player,
    key: str,
    answers: Entries = (),
    lessons: Entries = (),
    guesses: Entries = (),
) -> dict[str, list[Receipt]]:
    """Gives a receipt for each entry. One that is refused stops no other."""
    batch = Batch(player, lock_stack(player, key), answers)
    receipts = {
        "lessons": [_receipt(batch.take_lesson, one) for one in lessons],
        "answers": [_receipt(batch.take_answer, one) for one in answers],
        "guesses": [_receipt(batch.take_guess, one) for one in guesses],
    }
    batch.save()
    return receipts


class Batch:
    """Marks entries against the order that their device was given."""

    def __init__(self, player: Player, stack: Stack, answers: Entries) -> None:
        self._stack, self._now = stack, local_now(player)
        self._seen = _already_stored(player, answers)
        self._events: list[schedule.Event] = []
        self._recitals = LoggedRecitals(stack)
        self._catalogue = cache(lambda codes: Catalogue(parse_cards(codes)))

    def take_lesson(self, entry: Entry) -> Receipt:
        moment, catalogue = self._setting(entry, entry["taught_at"])
        facts = [catalogue.find(id_).fact for id_ in entry["questions"]]
        self._events += [schedule.Taught(fact, moment) for fact in facts]
        return Receipt(Status.STORED)

    def take_answer(self, entry: Entry) -> Receipt:
        if entry["id"] in self._seen:
            return Receipt(Status.REPEATED, self._seen[entry["id"]])
        moment, catalogue = self._setting(entry, entry["answered_at"])
        question = catalogue.find(entry["question"])
        response, time = (
            question.read(entry["response"]),
            entry["milliseconds"],
        )
        answer = schedule.new_answer(
            self._stack, question.fact, response, time, moment
        )
        answer.logged_id = entry["id"]
        self._seen[entry["id"]] = answer.correct
        self._events.append(answer)
        return Receipt(Status.STORED, answer.correct)

    def take_guess(self, entry: Entry) -> Receipt:
        moment, catalogue = self._setting(entry, entry["answered_at"])
        guess, is_new = self._recitals.take(entry, catalogue.cards, moment)
        status = Status.STORED if is_new else Status.REPEATED
        return Receipt(status, guess.correct)

    def save(self) -> None:
        events = [*self._events, *self._recitals.save()]
        if events:
            take_turn(self._stack)
            schedule.record_past(self._stack, events, self._now)

    def _setting(
        self, entry: Entry, claimed: datetime
    ) -> tuple[datetime, Catalogue]:
        """When an entry was made, and the questions that its device had."""
        as_of = entry.get("as_of")
        moment = believable_time(claimed, as_of, self._now)
        return moment, self._catalogue(self._stack.codes_at(as_of or moment))


def _receipt(
    take: Callable[[Entry], Receipt], entry: Entry | Refusal
) -> Receipt:
    try:
        if isinstance(entry, Refusal):
            raise entry
        return take(entry)
    except Refusal as refusal:
        return Receipt(Status.REFUSED, code=refusal.code, detail=str(refusal))


def _already_stored(player: Player, answers: Entries) -> dict[UUID, bool]:
    """Whether each of these answers that came before was right."""
    ids = [entry["id"] for entry in answers if isinstance(entry, dict)]
    rows = DrillAnswer.objects.filter(player=player, logged_id__in=ids)
    columns = rows.values_list("logged_id", "response", "answer")
    return {id_: said == right for id_, said, right in columns if id_}
