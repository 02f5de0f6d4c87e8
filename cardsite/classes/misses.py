"""The questions that a class most often missed. It needs no database."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from cardsite.activities import Mark

MOST_MISSES = 10


@dataclass(frozen=True)
class Miss:
    question: str
    solution: str | None  # None if it differed from pupil to pupil.
    asked: int
    missed: int
    wrong_answer: str  # The commonest.
    wrong_answer_count: int
    study_url: str


def most_missed(marks: Iterable[Mark], same_cards: bool) -> list[Miss]:
    """The most missed first. Fresh cards are counted by kind of question."""
    by_question = defaultdict(list)
    for mark in marks if same_cards else map(_in_general, marks):
        by_question[mark.question].append(mark)
    missed = [m for m in by_question.values() if not all(x.correct for x in m)]
    misses = sorted(map(_miss, missed), key=lambda m: (-m.missed, m.asked))
    return misses[:MOST_MISSES]


def _in_general(mark: Mark) -> Mark:
    return replace(mark, question=mark.topic, response=mark.mistake)


def _miss(marks: list[Mark]) -> Miss:
    wrong = Counter(mark.response for mark in marks if not mark.correct)
    solution, *others = {mark.solution for mark in marks}
    return Miss(
        marks[0].question,
        None if others else solution,
        len(marks),
        wrong.total(),
        *wrong.most_common(1)[0],
        next(mark.study_url for mark in marks if not mark.correct),
    )
