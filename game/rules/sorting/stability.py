"""Sorting by rank alone, to see which algorithms keep ties in order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from cardsite.cards import Card
from game.rules.sorting.algorithms import ALGORITHMS
from game.rules.sorting.row import Order
from game.rules.sorting.run import Run, run_sort


@dataclass(frozen=True, slots=True)
class TiedCard:
    card: Card
    turn: int | None  # 1 for the first of its kind dealt. None if alone.
    displaced: bool = False


def has_ties(cards: Sequence[Card]) -> bool:
    return len({card.rank for card in cards}) < len(cards)


def runs_by_rank(cards: Sequence[Card]) -> list[Run]:
    return [run_sort(name, cards, order=Order.RANK) for name in ALGORITHMS]


def ties_at_start(run: Run) -> list[TiedCard]:
    keys = [run.order.key(card) for card in run.start]
    totals, seen = Counter(keys), Counter[int]()
    tied = []
    for card, key in zip(run.start, keys, strict=True):
        seen[key] += 1
        tied.append(TiedCard(card, seen[key] if totals[key] > 1 else None))
    return tied


def ties_at_end(run: Run) -> list[TiedCard]:
    start = ties_at_start(run)
    end = [start[origin] for origin in run.origins]
    return [
        TiedCard(tied.card, tied.turn, tied.turn not in (None, turn))
        for _, kind in groupby(end, lambda tied: run.order.key(tied.card))
        for turn, tied in enumerate(kind, start=1)
    ]
