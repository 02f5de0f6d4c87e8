"""Every question that one order of cards can be asked, found by its id."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from cardsite.cards import Card
from game.rules.drills import peg_questions, working
from game.rules.drills.exercises import AnyQuestion, Exercise
from game.rules.drills.questions import UnknownQuestion, questions_about
from game.rules.stacks.pegs import Pegs

MAKERS = working.MAKERS | peg_questions.MAKERS


class Catalogue:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self._codes = [card.code for card in cards]
        self._questions = {q.id: q for q in questions_about(cards)}

    def find(self, id_: str) -> AnyQuestion:
        if found := self._questions.get(id_) or self._exercise(id_):
            return found
        raise UnknownQuestion.named(id_)

    def deal_exercises(self, pegs: Pegs, rng: Random) -> list[Exercise]:
        """There are thousands, so each deal is a fresh sample of them."""
        return [
            *working.deal_working(self._codes, rng),
            *peg_questions.deal_pegs(self.cards, pegs, rng),
        ]

    def _exercise(self, id_: str) -> Exercise | None:
        kind, _, prompt = id_.partition(":")
        if kind in MAKERS:
            with suppress(ValueError):  # Its terms do not fit this stack.
                return MAKERS[kind](self._codes, prompt.split("-"))
        return None
