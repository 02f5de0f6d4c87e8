"""The best and the worst order of some cards, for one algorithm."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from random import Random

from cardsite.cards import Card
from game.rules.sorting.algorithm import Algorithm, Case, Proof
from game.rules.sorting.algorithms import ALGORITHMS
from game.rules.sorting.goal import Goal, Measure
from game.rules.sorting.row import Order
from game.rules.sorting.run import Run, run_sort

EVERY_ORDER_UP_TO = 6
# A search tries this many orders, over the number of cards.
EFFORT = 6000
SHUFFLES = 8


@dataclass(frozen=True, slots=True)
class Extreme:
    """The run of a best or worst order. Unless `proved`, it is the best or
    worst that was found, and another order may beat it."""

    run: Run
    proved: bool


@dataclass(frozen=True, slots=True)
class Cases:
    """The orders with the least and the most of `measure`, where known."""

    algorithm: Algorithm
    order: Order
    measure: Measure
    best: Extreme | None
    worst: Extreme | None


def find_cases(
    algorithm: Algorithm,
    cards: Sequence[Card],
    order: Order = Order.CARD,
    measure: Measure = "operations",
) -> Cases:
    best, worst = (
        find_extreme(algorithm, cards, order, Goal(measure, is_worst))
        for is_worst in (False, True)
    )
    return Cases(algorithm, order, measure, best, worst)


def find_extreme(
    algorithm: Algorithm, cards: Sequence[Card], order: Order, goal: Goal
) -> Extreme | None:
    """The order of `cards` that meets `goal`. The one given never beats it."""
    in_order = tuple(run_sort("merge", cards).cards)
    search = Search(algorithm.name, in_order, order, goal)
    if not search.case.known:
        return None
    found = _remembered(search)
    if found.proved:
        return found
    return Extreme(max(found.run, search.run(cards), key=search.score), False)


@dataclass(frozen=True, slots=True)
class Search:
    """A search among the orders of some sorted cards.

    Its result depends only on how many cards there are and which of them tie.
    """

    name: str
    cards: tuple[Card, ...]
    order: Order
    goal: Goal

    @property
    def case(self) -> Case:
        algorithm = ALGORITHMS[self.name]
        return algorithm.worst if self.goal.worst else algorithm.best

    def run(self, cards: Sequence[Card]) -> Run:
        return run_sort(self.name, cards, order=self.order)

    def score(self, run: Run) -> int:
        return self.goal.score(run.comparisons, run.swaps, run.writes)

    def result(self) -> Extreme:
        built = self.run(self.case.build(self.cards, self.order, self.goal))
        tied = len(set(map(self.order.key, self.cards))) < len(self.cards)
        proof = self.case.proof
        if proof is Proof.ALWAYS or (proof is Proof.UNTIED and not tied):
            return Extreme(built, proved=True)
        if len(self.cards) <= EVERY_ORDER_UP_TO:
            runs = map(self.run, permutations(self.cards))
            return Extreme(max(built, *runs, key=self.score), proved=True)
        plain = map(self.run, (self.cards, self.cards[::-1]))
        start = max(built, *plain, key=self.score)
        return Extreme(self._climb(start) if tied else start, proved=False)

    def _climb(self, run: Run) -> Run:
        """Swaps two cards at random, and keeps each swap that does no harm.

        Only ties leave a built order enough room for that to pay. Among very
        many of them, a shuffle may even be the better start.
        """
        rng, size = Random(0), len(self.cards)
        shuffles = (rng.sample(self.cards, size) for _ in range(SHUFFLES))
        run = max(run, *map(self.run, shuffles), key=self.score)
        for _ in range(EFFORT // size):
            cards, (one, other) = run.start[:], rng.sample(range(size), 2)
            cards[one], cards[other] = cards[other], cards[one]
            run = max(self.run(cards), run, key=self.score)
        return run


_remembered = lru_cache(maxsize=128)(Search.result)
