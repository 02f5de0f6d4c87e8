"""Which of its kind each card is, so that a change of order can be seen."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from cardsite.cards import Card
from game.rules.sorting.run import Run


@dataclass(frozen=True, slots=True)
class Tied:
    card: Card
    turn: int | None  # 1 for the first of its kind dealt. None if alone.
    displaced: bool = False


def ties_at_start(run: Run) -> list[Tied]:
    keys = [run.order.key(card) for card in run.start]
    totals, seen = Counter(keys), Counter[int]()
    tied = []
    for card, key in zip(run.start, keys, strict=True):
        seen[key] += 1
        tied.append(Tied(card, seen[key] if totals[key] > 1 else None))
    return tied


def ties_at_end(run: Run) -> list[Tied]:
    start = ties_at_start(run)
    end = [start[origin] for origin in run.origins]
    return [
        Tied(tied.card, tied.turn, tied.turn not in (None, turn))
        for _, kind in groupby(end, lambda tied: run.order.key(tied.card))
        for turn, tied in enumerate(kind, start=1)
    ]
