"""Multiple-choice questions on what an algorithm does next."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import TypedDict

from cardsite.cards import Card, format_cards
from game.rules.sorting.run import Run
from game.rules.sorting.steps import OPERATIONS, Action, Step, short_name

OPTIONS = 4
NEARBY = (1, 2, 3, 4, -2, -3, -1)

COMPARED = "{0} and {1} are compared. What is the next operation?"
ON_A_PILE = "Put {0} on the {pile} pile"
WORDING = {
    Action.COMPARE: "Compare {0} and {1}",
    Action.SWAP: "Swap {0} and {1}",
    Action.WRITE: "Put {0} in place {place}",
}


class QuizQuestion(TypedDict):
    after: int  # How many steps have been shown when it is asked.
    text: str
    options: list[str]
    answer: int


@dataclass(frozen=True, slots=True)
class Option:
    """An operation that might come next. A write names a pile or a place."""

    action: Action
    cards: tuple[Card, ...]
    pile: str | None = None
    place: int | None = None

    @property
    def is_write(self) -> bool:
        return self.action is Action.WRITE

    @property
    def meaning(self) -> Hashable:
        """What it does, whichever way round the cards are named."""
        return self.action, frozenset(self.cards), self.pile, self.place

    def __str__(self) -> str:
        text = ON_A_PILE if self.pile else WORDING[self.action]
        names = map(short_name, self.cards)
        return text.format(*names, pile=self.pile, place=self.place)


@dataclass(frozen=True, slots=True)
class Decision:
    """A moment at which to ask, with the operations to choose from."""

    after: int
    text: str
    options: list[Option]
    answer: Option

    def question(self) -> QuizQuestion:
        return QuizQuestion(
            after=self.after,
            text=self.text,
            options=list(map(str, self.options)),
            answer=self.options.index(self.answer),
        )


def quiz_questions(run: Run) -> list[QuizQuestion]:
    return [decision.question() for decision in decisions(run)]


def decisions(run: Run) -> list[Decision]:
    """One after each comparison or, if there is none, at each operation."""
    numbers = [n for n, s in enumerate(run.steps) if s["action"] in OPERATIONS]
    made = [_option(run, run.steps[number]) for number in numbers]
    asked = []
    for turn, number in enumerate(numbers):
        if turn and made[turn - 1].action is Action.COMPARE:
            text = COMPARED.format(*map(short_name, made[turn - 1].cards))
            asked.append(_ask(made, turn, numbers[turn - 1] + 1, text))
        elif not turn or not run.comparisons:
            asked.append(_ask(made, turn, number, "What happens next?"))
    return [decision for decision in asked if len(decision.options) > 1]


def _option(run: Run, step: Step) -> Option:
    cards = tuple(run.start[card] for card in step["cards"])
    if step["action"] is not Action.WRITE:
        return Option(step["action"], cards)
    pile, place = step["moves"][0]["pile"], step["moves"][0]["place"]
    return Option(Action.WRITE, cards, pile, None if pile else place + 1)


def _ask(made: list[Option], turn: int, after: int, text: str) -> Decision:
    distinct = {made[turn].meaning: made[turn]}
    for decoy in _decoys(made, turn):
        distinct.setdefault(decoy.meaning, decoy)
        if len(distinct) == OPTIONS:
            break
    options = list(distinct.values())
    # Any seed would do that gives a reloaded quiz the same order.
    named = [format_cards(option.cards) for option in options]
    Random(f"{turn} {named}").shuffle(options)
    return Decision(after, text, options, made[turn])


def _decoys(made: list[Option], turn: int) -> Iterator[Option]:
    """Likeliest mistakes first: the other outcome, then a move out of turn."""
    nearby = [made[turn + by] for by in NEARBY if 0 <= turn + by < len(made)]
    if turn and made[turn - 1].action is Action.COMPARE:
        yield from _other_outcomes(made[turn - 1], made[turn])
    for option in [made[turn], *nearby]:
        yield option
        yield _near_miss(option, made[turn])


def _other_outcomes(comparison: Option, answer: Option) -> Iterator[Option]:
    if answer.is_write:
        yield from (replace(answer, cards=(c,)) for c in comparison.cards)
    else:
        yield replace(comparison, action=Action.SWAP)


def _near_miss(option: Option, answer: Option) -> Option:
    """The option with the answer's card, or as the other kind of move."""
    if option.is_write:
        return replace(option, cards=answer.cards[:1])
    if answer.is_write:
        return replace(answer, cards=option.cards[-1:])
    swapping = option.action is Action.SWAP
    return replace(option, action=Action.COMPARE if swapping else Action.SWAP)
