"""One question of a stored quiz, with the response to it once there is one.

The two kinds are Predict, and a stack drill that is set as work.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardsite.cards import Card, parse_cards
from cardsite.refusals import Refusal, quoted
from game.rules.drills.questions import (
    Question,
    QuestionKind,
    explain,
    in_words,
)
from game.rules.guess import feedback_for
from game.rules.sorting import ALGORITHMS, Run, run_sort
from game.rules.sorting.prediction import PredictQuestion, steps_shown
from game.rules.sorting.steps import Step, short_name


@dataclass(frozen=True)
class Asked(ABC):
    position: int  # From 1.
    stored: Any  # The question, as JSON holds it.
    response: str | None = None

    @property
    @abstractmethod
    def solution(self) -> str: ...

    @abstractmethod
    def read(self, response: str) -> str:
        """A response in the form of `solution`, or else a refusal."""

    @abstractmethod
    def in_words(self, answer: str) -> str: ...

    @property
    def response_in_words(self) -> str:
        return self.in_words(self.response) if self.response else "Don’t know"

    @property
    def solution_in_words(self) -> str:
        return self.in_words(self.solution)

    @property
    def is_answered(self) -> bool:
        return self.response is not None

    @property
    def correct(self) -> bool:
        return self.response == self.solution

    @property
    def feedback(self) -> str:
        return feedback_for(self.correct)


class AskedMove(Asked):
    """What an algorithm does next. The choices are numbered from 1."""

    stored: PredictQuestion

    @property
    def text(self) -> str:
        return self.stored["text"]

    @property
    def choices(self) -> dict[str, str]:
        options = enumerate(self.stored["options"], start=1)
        return {str(number): option for number, option in options}

    @property
    def solution(self) -> str:
        return str(self.stored["answer"] + 1)

    @property
    def explanation(self) -> str:
        return self.stored["reason"]

    @property
    def cards(self) -> list[Card]:
        return parse_cards(self.stored["cards"])

    @cached_property
    def run(self) -> Run:
        return run_sort(self.stored["algorithm"], self.cards, steps=True)

    @property
    def steps(self) -> list[Step]:
        """The sort up to the question and, once answered, its answer."""
        stored = self.stored
        count = stored["until"] if self.is_answered else stored["after"]
        return steps_shown(self.run, count)

    @property
    def titled(self) -> str:
        """The question, with what tells it from others like it."""
        title = ALGORITHMS[self.stored["algorithm"]].title
        cards = " ".join(map(short_name, self.cards))
        return f"{title} of {cards}, step {self.stored['after']}: {self.text}"

    def in_words(self, answer: str) -> str:
        return self.choices[answer]

    def action_of(self, choice: str) -> str:
        return self.stored["actions"][int(choice) - 1]

    def read(self, response: str) -> str:
        if (choice := response.strip()) in self.choices:
            return choice
        raise Refusal(
            f"{quoted(response)} is not a choice from 1 to "
            f"{len(self.choices)}."
        )


class AskedFact(Asked):
    """A fact about a stack. A blank response gives up."""

    @cached_property
    def question(self) -> Question:
        kind = QuestionKind(self.stored["kind"])
        return Question(**self.stored | {"kind": kind})

    @property
    def solution(self) -> str:
        return self.question.answer

    @property
    def explanation(self) -> str:
        asked = self.question
        return explain(asked.kind, asked.prompt, asked.answer)

    def in_words(self, answer: str) -> str:
        return in_words(answer)

    def read(self, response: str) -> str:
        return self.question.read(response)
