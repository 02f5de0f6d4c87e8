"""Recitals: setting one out, what a miss costs, and those made on a device."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from cardsite.cards import Card, format_cards
from cardsite.refusals import NotFound
from game.models.drills import DrillAnswer
from game.models.rounds import StoredGuess, StoredRound
from game.models.stacks import Stack
from game.rules.drills.recitals import fact_recited
from game.rules.round import RoundKind
from game.rules.stacks.passage import Passage, choose_passage
from game.services.schedule import new_answer


def new_recital(
    order: Sequence[Card], passage: Passage, **details: Any
) -> StoredRound:
    """An unsaved round, of a stack whose cards are `order`."""
    return StoredRound(
        kind=RoundKind.STACK,
        codes=format_cards(passage.cards_of(order)),
        size=len(passage.positions),
        cut_card=order[passage.cut - 1].code if passage.cut else "",
        **vars(passage),
        **details,
    )


def missed_question(
    stack: Stack, guess: StoredGuess, moment: datetime
) -> DrillAnswer:
    """A recital's miss as a wrong answer, which brings its question back."""
    stored = guess.round
    fact = fact_recited(
        stored.passage,
        stored.codes.split(),
        stored.cut_card,
        guess.position - 1,
    )
    answer = new_answer(stack, fact, guess.named, guess.milliseconds, moment)
    answer.recited = True
    return answer


class LoggedRecitals:
    """Adds a device's guesses to the recitals of one locked stack."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._rounds: dict[UUID, StoredRound] = {}
        self._guesses: dict[tuple[UUID, int], StoredGuess] = {}
        self._new: list[tuple[StoredGuess, datetime]] = []

    def take(
        self, entry: dict[str, Any], cards: Sequence[Card], moment: datetime
    ) -> tuple[StoredGuess, bool]:
        """The entry's guess, and whether it is new."""
        stored = self._find(entry["round"]) or self._begin(
            entry, cards, moment
        )
        position = entry["position"]
        earlier = self._guesses.get((stored.pk, position))
        if earlier and earlier.named == entry["guess"].code:
            return earlier, False
        stored.check_position(position)
        marked = stored.mark(entry["guess"].code)
        guess = stored.advance(marked, entry["milliseconds"], moment)
        self._guesses[stored.pk, position] = guess
        self._new.append((guess, moment))
        return guess, True

    def save(self) -> Iterator[DrillAnswer]:
        """Stores the guesses, and gives the questions that they missed."""
        for stored in {guess.round for guess, _ in self._new}:
            stored.save()
        StoredGuess.objects.bulk_create(guess for guess, _ in self._new)
        return (
            missed_question(self._stack, guess, moment)
            for guess, moment in self._new
            if not guess.correct
        )

    def _find(self, round_id: UUID) -> StoredRound | None:
        if round_id in self._rounds:
            return self._rounds[round_id]
        if stored := StoredRound.objects.filter(pk=round_id).first():
            if stored.stack_id != self._stack.pk:
                raise NotFound("This stack has no such recital.")
            self._rounds[round_id] = stored
            for guess in stored.guesses.all():
                self._guesses[round_id, guess.position] = guess
        return stored

    def _begin(
        self, entry: dict[str, Any], cards: Sequence[Card], moment: datetime
    ) -> StoredRound:
        part = entry["first"], entry["last"], entry["backwards"]
        stored = new_recital(
            cards,
            choose_passage(len(cards), *part).cut_at(entry["cut"]),
            id=entry["round"],
            player_id=self._stack.player_id,
            stack=self._stack,
            stack_name=self._stack.name,
            created=moment
            - timedelta(milliseconds=entry["milliseconds"] or 0),
        )
        self._rounds[stored.pk] = stored
        return stored
