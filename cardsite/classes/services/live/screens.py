"""What the projector and a phone may show. Pages and the API read only this,
so it alone keeps an answer back until the reveal."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardsite.classes.models.live import LiveQuiz, LiveSeat, Stage
from cardsite.classes.models.roster import Membership
from cardsite.classes.podium import Placing, Scorecard, placings_of, podium_of
from cardsite.live_activities import LiveQuestion, Reply

Answers = dict[str, tuple[str, float]]  # As a seat holds them.


def replies_in(quiz: LiveQuiz, answers: Answers) -> dict[int, Reply]:
    """A seat's answers to the questions revealed, by position."""
    shown = enumerate(quiz.questions[: quiz.revealed], start=1)
    return {
        position: Reply(question, *answers[str(position)])
        for position, question in shown
        if str(position) in answers
    }


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    count: int | None = None
    correct: bool | None = None


@dataclass(frozen=True)
class ShownQuestion:
    position: int
    heading: str
    text: str
    choices: list[Choice]
    solution: str | None = None
    explanation: str | None = None


@dataclass
class Screen:
    """A quiz as the pupil `viewer` sees it, or with none, as a teacher."""

    quiz: LiveQuiz
    viewer: Membership | None = None

    @property
    def is_revealed(self) -> bool:
        return self.quiz.stage is Stage.REVEALED

    @cached_property
    def question(self) -> ShownQuestion | None:
        if not (asked := self.quiz.question):
            return None
        words = self.quiz.position, asked["heading"], asked["text"]
        if not self.is_revealed:
            return ShownQuestion(
                *words, [Choice(*c) for c in asked["choices"]]
            )
        reveal = self._tally(asked), asked["solution"], asked["explanation"]
        return ShownQuestion(*words, *reveal)

    @property
    def table(self) -> dict[str, Any] | None:
        asked, kind = self.quiz.question, self.quiz.kind
        return kind.table(asked["stored"], self.is_revealed) if asked else None

    @property
    def names(self) -> list[str]:
        """Who has come, the earliest first."""
        return [name for _, name, _ in self._seats]

    @property
    def answered(self) -> int:
        return self._counts.total()

    @property
    def podium(self) -> list[Placing]:
        return podium_of(self._placings)

    @cached_property
    def own_seat(self) -> LiveSeat | None:
        """Its own query, as a phone needs no other seat for a question."""
        return self.quiz.seats.filter(membership=self.viewer).first()

    @property
    def own_choice(self) -> str | None:
        return self._choice_in(self.own_seat.answers if self.own_seat else {})

    @cached_property
    def own_placing(self) -> Placing | None:
        pupil = self.viewer and self.viewer.public_id
        return next(
            (p for p in self._placings if p.scorecard.pupil == pupil), None
        )

    @property
    def own_streak(self) -> int:
        placing = self.own_placing
        return (
            placing.scorecard.streak_at(self.quiz.revealed) if placing else 0
        )

    @cached_property
    def _seats(self) -> list[Any]:
        columns = "membership__public_id", "membership__name", "answers"
        return list(self.quiz.seats.order_by("pk").values_list(*columns))

    @cached_property
    def _counts(self) -> Counter[str]:
        chosen = (self._choice_in(answers) for *_, answers in self._seats)
        return Counter(filter(None, chosen))

    @cached_property
    def _placings(self) -> list[Placing]:
        return placings_of(
            Scorecard(pupil, name, replies_in(self.quiz, answers))
            for pupil, name, answers in self._seats
        )

    def _choice_in(self, answers: Answers) -> str | None:
        given = answers.get(str(self.quiz.position))
        return given[0] if given else None

    def _tally(self, asked: LiveQuestion) -> list[Choice]:
        return [
            Choice(key, label, self._counts[key], key == asked["solution"])
            for key, label in asked["choices"]
        ]
