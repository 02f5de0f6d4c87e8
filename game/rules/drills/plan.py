"""Where a player stands in a stack, and so what to ask or teach next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from random import Random

from cardsite.cards import Card
from game.rules.drills import order
from game.rules.drills.exercises import AnyQuestion, Exercise
from game.rules.drills.memory import Memory
from game.rules.drills.order import LESSON_SIZE, Scope
from game.rules.drills.questions import Fact, Question


@dataclass(frozen=True)
class NewCard:
    position: int
    card: Card


@dataclass(frozen=True)
class Drill:
    """The next questions and the next lesson, and how much is left."""

    questions: list[AnyQuestion]
    due: int
    answers_left: int
    next_due_on: date | None
    lesson: list[NewCard]
    learned: int  # Cards with all their questions scheduled.
    unlearned: int  # Cards, the lesson's among them.


class DrillPlanner:
    """Chooses what to ask and teach at `now`, in the player's time zone."""

    def __init__(
        self,
        cards: Sequence[Card],
        questions: Sequence[Question],
        schedule: Mapping[Fact, Memory],
        scope: Scope,
        now: datetime,
        exercises: Sequence[Exercise] = (),
    ) -> None:
        scope.check_fits(len(cards))
        self.cards, self.scope, self.now = cards, scope, now
        self.questions = list(filter(scope.covers, questions))
        self.exercises = list(filter(scope.covers, exercises))
        self.known = {
            q: schedule[q.fact] for q in self.questions if q.fact in schedule
        }
        self.due = {
            question: memory.ask_at
            for question, memory in self.known.items()
            if memory.due_on <= now.date()
        }
        self.taught = dict.fromkeys(
            question
            for question, memory in self.known.items()
            if memory.taught
        )
        self.new = [q for q in self.questions if q not in self.taught]
        self.positions = {q.position for q in self.questions}
        self.new_positions = sorted({q.position for q in self.new})

    def new_questions(self, count: int) -> list[Question]:
        """Those about the next `count` cards to bring in."""
        positions = self.new_positions[:count]
        return [q for q in self.new if q.position in positions]

    def drill(
        self, rng: Random, answered: Fact | None, waiting: Sequence[str]
    ) -> Drill:
        lesson = self.new_positions[:LESSON_SIZE]
        free = [q for q in self._candidates(rng) if q.id not in waiting]
        shown = self._last_shown(answered, waiting)
        days = (memory.due_on for memory in self.known.values())
        return Drill(
            questions=order.spread_out(free, shown),
            due=len(self.due),
            answers_left=sum(self.known[q].answers_needed for q in self.due),
            next_due_on=min(days, default=None),
            lesson=[NewCard(at, self.cards[at - 1]) for at in lesson],
            learned=len(self.positions) - len(self.new_positions),
            unlearned=len(self.new_positions),
        )

    def due_in_order(self, rng: Random) -> list[Question]:
        """Every question that is due, in the order to ask them."""
        urgent = order.by_urgency(self.due, self.now, rng)
        return order.spread_out(urgent, None, len(urgent))

    def _candidates(self, rng: Random) -> list[AnyQuestion]:
        if not self.scope.practice:
            return [*order.by_urgency(self.due, self.now, rng)]
        return order.shuffled([*self._for_practice(), *self.exercises], rng)

    def _for_practice(self) -> list[Question]:
        """What has been learned, and whatever else was asked for by name."""
        if not self.taught or self.scope.first or self.scope.last:
            return self.questions
        unmet = set(self.scope.cards) - {q.card for q in self.taught}
        return [*self.taught, *(q for q in self.new if q.card in unmet)]

    def _last_shown(
        self, answered: Fact | None, waiting: Sequence[str]
    ) -> Question | None:
        if waiting:
            found = (q for q in self.questions if q.id == waiting[-1])
        else:
            found = (q for q in self.questions if q.fact == answered)
        return next(found, None)
