"""The four things that can be asked about a card in a stack."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from cardsite.cards import FULL_DECK, Card
from cardsite.refusals import Refusal, quoted

Fact = tuple[str, str, str]  # A question's kind, prompt and answer.


class QuestionKind(StrEnum):
    CARD_TO_POSITION = "card_to_position"
    POSITION_TO_CARD = "position_to_card"
    NEXT_CARD = "next_card"
    PREVIOUS_CARD = "previous_card"

    @property
    def label(self) -> str:
        return LABELS[self]


LABELS = {
    QuestionKind.CARD_TO_POSITION: "Card to position",
    QuestionKind.POSITION_TO_CARD: "Position to card",
    QuestionKind.NEXT_CARD: "Next card",
    QuestionKind.PREVIOUS_CARD: "Previous card",
}
WORDING = {
    QuestionKind.CARD_TO_POSITION: "At which position is the {}?",
    QuestionKind.POSITION_TO_CARD: "Which card is at position {}?",
    QuestionKind.NEXT_CARD: "Which card comes after the {}?",
    QuestionKind.PREVIOUS_CARD: "Which card comes before the {}?",
}
EXPLANATIONS = {
    QuestionKind.CARD_TO_POSITION: "The {prompt} is at {answer}.",
    QuestionKind.POSITION_TO_CARD: "The {answer} is at {prompt}.",
    QuestionKind.NEXT_CARD: "The {answer} comes after the {prompt}.",
    QuestionKind.PREVIOUS_CARD: "The {answer} comes before the {prompt}.",
}
MOST_QUESTIONS = len(QuestionKind) * len(FULL_DECK)


class UnknownQuestion(Refusal):
    code = "unknown_question"

    @classmethod
    def named(cls, id_: str) -> "UnknownQuestion":
        message = f"{quoted(id_)} is not a question about this stack."
        return cls(message, "question")


@dataclass(frozen=True)
class Question:
    """One question. `prompt` and `answer` are card codes or positions."""

    kind: QuestionKind
    prompt: str
    answer: str
    position: int  # The furthest into the stack that one must know.

    choices = ()  # It is answered freely.
    hint = ""  # Its answer is all that there is to know.

    @property
    def id(self) -> str:
        return question_id(self.kind, self.prompt)

    @property
    def fact(self) -> Fact:
        return self.kind, self.prompt, self.answer

    @property
    def wants_position(self) -> bool:
        return self.kind is QuestionKind.CARD_TO_POSITION

    @property
    def card(self) -> str:
        """The card whose record this counts towards."""
        return self.prompt if self.wants_position else self.answer

    @property
    def text(self) -> str:
        return WORDING[self.kind].format(in_words(self.prompt))

    @property
    def first(self) -> int:
        """It is within any range that holds its `position`."""
        return self.position

    @property
    def last(self) -> int:
        return self.position

    @property
    def shown(self) -> tuple[str, ...]:
        return (self.prompt,)

    @property
    def terms(self) -> set[str]:
        """Seeing it answered helps with any question that shares one."""
        return {self.prompt, self.answer}

    def read(self, response: str) -> str:
        return read_response(response, self.wants_position)


def read_response(response: str, is_number: bool) -> str:
    """A response in the form of an answer. A blank one gives up."""
    if not response.strip():
        return ""
    if is_number:
        return _read_position(response.strip())
    return Card.parse(response).code


def question_id(kind: str, prompt: str) -> str:
    return f"{kind}:{prompt}"


@lru_cache(maxsize=256)
def in_words(term: str) -> str:
    """A card's name for its code; a position as it is."""
    return term if term.isdigit() else str(Card.parse(term))


def explain(kind: QuestionKind, prompt: str, answer: str) -> str:
    return EXPLANATIONS[kind].format(
        prompt=in_words(prompt), answer=in_words(answer)
    )


def questions_about(cards: Sequence[Card]) -> list[Question]:
    codes = [card.code for card in cards]
    return [*_about_positions(codes), *_about_neighbours(codes)]


def _about_positions(codes: list[str]) -> Iterator[Question]:
    for position, code in enumerate(codes, start=1):
        yield Question(
            QuestionKind.CARD_TO_POSITION, code, str(position), position
        )
        yield Question(
            QuestionKind.POSITION_TO_CARD, str(position), code, position
        )


def _about_neighbours(codes: list[str]) -> Iterator[Question]:
    # A whole deck can be cut, so its top card follows its bottom card.
    ring = codes + codes[:1] if len(codes) == len(FULL_DECK) else codes
    for number, (above, below) in enumerate(pairwise(ring), start=2):
        position = min(number, len(codes))
        yield Question(QuestionKind.NEXT_CARD, above, below, position)
        yield Question(QuestionKind.PREVIOUS_CARD, below, above, position)


def _read_position(text: str) -> str:
    if not re.fullmatch(r"\d{1,2}", text) or not int(text):
        raise Refusal(f"{quoted(text)} is not a position. Write one like 17.")
    return str(int(text))
