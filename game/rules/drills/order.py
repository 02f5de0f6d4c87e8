"""Which questions are in a drill, and in what order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, Self, TypeVar

from game.rules.drills.exercises import AnyQuestion, ExerciseKind, Kind
from game.rules.drills.questions import Question
from game.rules.stacks.passage import choose_passage

LESSON_SIZE = 4
LOOK_AHEAD = 4

Listed = TypeVar("Listed", bound=AnyQuestion)


@dataclass(frozen=True)
class Scope:
    """The part of a stack being drilled. What is left empty means all, but
    an exercise is asked only if its kind is named."""

    kinds: Collection[Kind] = ()
    first: int | None = None
    last: int | None = None
    cards: Collection[str] = ()
    practice: bool = False

    @classmethod
    def from_input(cls, options: Mapping[str, Any]) -> Self:
        """The scope in a form's or serializer's data, among other things."""
        kinds = options.get("kinds") or ()
        return cls(
            kinds=kinds,
            first=options.get("first"),
            last=options.get("last"),
            cards=[card.code for card in options.get("cards") or ()],
            practice=bool(options.get("practice")) or has_exercises(kinds),
        )

    def check_fits(self, size: int) -> None:
        """Refuses positions that a stack of this size does not have."""
        choose_passage(size, self.first, self.last)

    def covers(self, question: AnyQuestion) -> bool:
        return (
            (not self.kinds or question.kind in self.kinds)
            and (not self.cards or question.card in self.cards)
            and question.first >= (self.first or 1)
            and question.last <= (self.last or question.last)
        )


def has_exercises(kinds: Collection[Kind]) -> bool:
    return any(isinstance(kind, ExerciseKind) for kind in kinds)


def by_urgency(
    due: Mapping[Question, datetime | None], now: datetime, rng: Random
) -> list[Question]:
    """Steps whose minute has come, then the rest of today's questions in
    any order, then steps taken early rather than waited for."""
    return sorted(shuffled(due, rng), key=lambda q: due[q] or now)


def shuffled(questions: Collection[Listed], rng: Random) -> list[Listed]:
    return rng.sample(list(questions), len(questions))


def spread_out(
    waiting: Sequence[Listed],
    previous: AnyQuestion | None,
    count: int = LOOK_AHEAD,
) -> list[Listed]:
    """The first `count`, none given away by the one before, if that can be."""
    left, chosen = list(waiting), list[Listed]()
    while left and len(chosen) < count:
        previous = following = _first_unspoilt(left, previous)
        left.remove(following)
        chosen.append(following)
    return chosen


def _first_unspoilt(left: list[Listed], shown: AnyQuestion | None) -> Listed:
    if shown is None:
        return left[0]
    unspoilt = (q for q in left if shown.terms.isdisjoint(q.terms))
    return next(unspoilt, None) or min(left, key=lambda q: q == shown)
