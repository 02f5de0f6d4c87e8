"""Multiple-choice questions on what an algorithm does next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import TypedDict

from game.rules.sorting.run import Run
from game.rules.sorting.steps import OPERATIONS, Action, Step, short_name

OPTIONS = 4
NEARBY = (1, 2, 3, 4, -2, -3, -1)


class Question(TypedDict):
    after: int  # How many steps have been shown when it is asked.
    text: str
    options: list[str]
    answer: int


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    names: tuple[str, ...]
    target: str = ""

    @property
    def meaning(self) -> tuple[Action, frozenset[str], str]:
        """The same whichever way round the cards are named."""
        return self.action, frozenset(self.names), self.target

    def __str__(self) -> str:
        verb = "Put" if self.target else self.action.capitalize()
        return f"{verb} {' and '.join(self.names)} {self.target}".strip()


def questions(run: Run) -> list[Question]:
    """One at each decision: after a comparison, or wherever there is none."""
    numbers = [n for n, s in enumerate(run.steps) if s["action"] in OPERATIONS]
    made = [_option(run, run.steps[number]) for number in numbers]
    asked = []
    for turn, number in enumerate(numbers):
        if turn and made[turn - 1].action is Action.COMPARE:
            pair = " and ".join(made[turn - 1].names)
            text = f"{pair} are compared. What is the next operation?"
            asked.append(_ask(made, turn, numbers[turn - 1] + 1, text))
        elif not turn or not run.comparisons:
            asked.append(_ask(made, turn, number, "What happens next?"))
    return [question for question in asked if len(question["options"]) > 1]


def _option(run: Run, step: Step) -> Option:
    names = tuple(short_name(run.start[card]) for card in step["cards"])
    if step["action"] is not Action.WRITE:
        return Option(step["action"], names)
    pile, place = step["moves"][0]["pile"], step["moves"][0]["place"]
    target = f"on the {pile} pile" if pile else f"in place {place + 1}"
    return Option(Action.WRITE, names, target)


def _ask(made: list[Option], turn: int, after: int, text: str) -> Question:
    distinct = {made[turn].meaning: made[turn]}
    for decoy in _decoys(made, turn):
        distinct.setdefault(decoy.meaning, decoy)
        if len(distinct) == OPTIONS:
            break
    options = [str(option) for option in distinct.values()]
    Random(f"{turn} {options}").shuffle(options)
    answer = options.index(str(made[turn]))
    return Question(after=after, text=text, options=options, answer=answer)


def _decoys(made: list[Option], turn: int) -> Iterator[Option]:
    """Likeliest mistakes first: the other outcome, then a move out of turn."""
    nearby = [made[turn + by] for by in NEARBY if 0 <= turn + by < len(made)]
    if turn and made[turn - 1].action is Action.COMPARE:
        yield from _other_outcomes(made[turn - 1], made[turn])
    for option in [made[turn], *nearby]:
        yield option
        yield _twisted(option, made[turn])


def _other_outcomes(comparison: Option, answer: Option) -> Iterator[Option]:
    if answer.target:
        yield from (replace(answer, names=(n,)) for n in comparison.names)
    else:
        yield replace(comparison, action=Action.SWAP)


def _twisted(option: Option, answer: Option) -> Option:
    if option.target:
        return replace(option, names=answer.names[:1])
    if answer.target:
        return replace(answer, names=option.names[-1:])
    swapping = option.action is Action.SWAP
    return replace(option, action=Action.COMPARE if swapping else Action.SWAP)
