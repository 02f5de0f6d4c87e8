"""Which questions are in a drill, and in what order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, Self

from game.rules.drills.questions import Question, QuestionKind
from game.rules.stacks.passage import choose_passage

LESSON_SIZE = 4
LOOK_AHEAD = 4


@dataclass(frozen=True)
class Scope:
    """The part of a stack being drilled. What is left empty means all."""

    kinds: Collection[QuestionKind] = ()
    first: int | None = None
    last: int | None = None
    cards: Collection[str] = ()
    practice: bool = False

    @classmethod
    def from_input(cls, options: Mapping[str, Any]) -> Self:
        """The scope in a form's or serializer's data, among other things."""
        return cls(
            kinds=options.get("kinds") or (),
            first=options.get("first"),
            last=options.get("last"),
            cards=[card.code for card in options.get("cards") or ()],
            practice=bool(options.get("practice")),
        )

    def as_options(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value}

    def check_fits(self, size: int) -> None:
        """Refuses positions that a stack of this size does not have."""
        choose_passage(size, self.first, self.last)

    def covers(self, question: Question) -> bool:
        position = question.position
        return (
            (not self.kinds or question.kind in self.kinds)
            and (not self.cards or question.card in self.cards)
            and (self.first or 1) <= position <= (self.last or position)
        )


def by_urgency(
    due: Mapping[Question, datetime | None], now: datetime, rng: Random
) -> list[Question]:
    """Steps whose minute has come, then the rest of today's questions in
    any order, then steps taken early rather than waited for."""
    return sorted(shuffled(due, rng), key=lambda q: due[q] or now)


def shuffled(questions: Collection[Question], rng: Random) -> list[Question]:
    return rng.sample(list(questions), len(questions))


def spread_out(
    waiting: Sequence[Question],
    previous: Question | None,
    count: int = LOOK_AHEAD,
) -> list[Question]:
    """The first `count`, none given away by the one before, if that can be."""
    left, chosen = list(waiting), list[Question]()
    while left and len(chosen) < count:
        previous = _first_unspoilt(left, previous)
        left.remove(previous)
        chosen.append(previous)
    return chosen


def _first_unspoilt(left: list[Question], shown: Question | None) -> Question:
    if shown is None:
        return left[0]
    unspoilt = (q for q in left if not shown.gives_away(q))
    return next(unspoilt, None) or min(left, key=lambda q: q == shown)
