"""Questions that put a stack to work. They are practised, never scheduled.

An exercise's prompt is its terms with hyphens between, such as `4C-17`, so
its id is enough to mark it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.rules.drills.questions import (
    Question,
    QuestionKind,
    explain,
    in_words,
    question_id,
    read_response,
)


class ExerciseKind(StrEnum):
    ANY_CARD_ANY_NUMBER = "any_card_any_number"
    DISTANCE = "distance"
    SWAPPED_CARD = "swapped_card"
    MISSING_CARD = "missing_card"
    PEG_MEANING = "peg_meaning"
    PEG_RECALL = "peg_recall"

    @property
    def label(self) -> str:
        return LABELS[self]


Kind = QuestionKind | ExerciseKind
KINDS: dict[str, Kind] = {k.value: k for k in (*QuestionKind, *ExerciseKind)}
PEG_KINDS = (ExerciseKind.PEG_MEANING, ExerciseKind.PEG_RECALL)
LABELS = {
    ExerciseKind.ANY_CARD_ANY_NUMBER: "Any card at any number",
    ExerciseKind.DISTANCE: "Distance between cards",
    ExerciseKind.SWAPPED_CARD: "Swapped card",
    ExerciseKind.MISSING_CARD: "Missing card",
    ExerciseKind.PEG_MEANING: "What a peg stands for",
    ExerciseKind.PEG_RECALL: "Pick the peg",
}
# The numbered fields are the prompt's terms.
EXPLANATIONS = {
    ExerciseKind.ANY_CARD_ANY_NUMBER: "Cut {answer} to put the {0} at {1}.",
    ExerciseKind.DISTANCE: "The {0} and the {1} are {answer} apart.",
    ExerciseKind.SWAPPED_CARD: "The {answer} does not belong there.",
    ExerciseKind.MISSING_CARD: "The {answer} is missing.",
    ExerciseKind.PEG_MEANING: "That peg stands for {owner}.",
    ExerciseKind.PEG_RECALL: "That called for the peg of {owner}.",
}


@dataclass(frozen=True)
class Choice:
    """An answer to pick. Without a label, it is shown as its card."""

    response: str
    label: str = ""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One exercise. It is asked and marked as a `Question` is."""

    kind: ExerciseKind
    prompt: str
    answer: str
    text: str
    card: str  # The card whose place or peg it turns on.
    first: int  # The positions that one must know run from here...
    last: int  # ...to here.
    shown: tuple[str, ...] = ()  # Cards and numbers to lay on the table.
    choices: tuple[Choice, ...] = ()
    hint: str = ""  # What one had to know, to be shown after a miss.

    @property
    def id(self) -> str:
        return question_id(self.kind, self.prompt)

    @property
    def fact(self) -> tuple[str, str, str]:
        return self.kind, self.prompt, self.answer

    @property
    def wants_position(self) -> bool:
        """Whether the answer is a number."""
        return self.answer.isdigit()

    @property
    def terms(self) -> set[str]:
        return {self.card, *self.shown}

    def read(self, response: str) -> str:
        return read_response(response, self.wants_position)


AnyQuestion = Question | Exercise
# Makes an exercise from a stack's codes and a prompt's terms, if they fit.
Maker = Callable[[Sequence[str], Sequence[str]], Exercise | None]


def explain_any(kind: str, prompt: str, answer: str) -> str:
    """The sentence that gives the answer to a question of any kind."""
    known = KINDS[kind]
    if isinstance(known, QuestionKind):
        return explain(known, prompt, answer)
    if known in PEG_KINDS:
        return EXPLANATIONS[known].format(owner=owner_in_words(answer))
    terms = map(in_words, prompt.split("-"))
    return EXPLANATIONS[known].format(*terms, answer=in_words(answer))


def owner_in_words(subject: str) -> str:
    """The card or the position that a peg belongs to."""
    wording = "position {}" if subject.isdigit() else "the {}"
    return wording.format(in_words(subject))
