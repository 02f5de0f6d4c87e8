"""The row after each pass: what a worksheet asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from cardsite.cards import Card
from game.rules.sorting.run import Run
from game.rules.sorting.steps import OPERATIONS, Action, Step


@dataclass(frozen=True, slots=True)
class Pass:
    """The row after one pass, with the counts of that pass alone."""

    cards: list[Card]
    comparisons: int
    swaps: int
    writes: int


def passes(run: Run) -> Iterator[Pass]:
    row = run.start[:]
    counted = [step for step in run.steps if step["action"] in OPERATIONS]
    for _, group in groupby(counted, lambda step: step["pass_number"]):
        steps = list(group)
        _replay(steps, row, run.start)
        count = [step["action"] for step in steps].count
        yield Pass(
            row[:], count(Action.COMPARE), count(Action.SWAP),
            count(Action.WRITE),
        )  # fmt: skip


def _replay(steps: list[Step], row: list[Card], start: list[Card]) -> None:
    for step in steps:
        for move in step["moves"]:
            if move["pile"] is None:
                row[move["place"]] = start[move["card"]]
