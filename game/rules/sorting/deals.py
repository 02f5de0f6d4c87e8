"""The decks that the lab offers to sort."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from cardsite.cards import FULL_DECK, Card, Rank, Suit
from cardsite.refusals import Refusal
from game.rules.sorting.algorithm import Algorithm, Case
from game.rules.sorting.run import Run, run_sort

CARDS_PER_SLIP = 6


class Deal(StrEnum):
    SHUFFLED = "shuffled"
    SORTED = "sorted"
    REVERSED = "reversed"
    NEARLY_SORTED = "nearly_sorted"
    TIES = "ties"
    BEST = "best"
    WORST = "worst"


class NoKnownCase(Refusal):
    code = "no_known_case"


@dataclass(frozen=True, slots=True)
class Cases:
    """An algorithm's runs on its best and worst decks, where known."""

    algorithm: Algorithm
    best: Run | None
    worst: Run | None


def deal_to_sort(
    deal: Deal, size: int, algorithm: Algorithm, rng: Random
) -> list[Card]:
    """`size` different cards. Only the two cases depend on `algorithm`."""
    cards = cards_in_order(size, rng)
    return {
        Deal.SHUFFLED: lambda: rng.sample(cards, size),
        Deal.SORTED: lambda: cards,
        Deal.REVERSED: lambda: cards[::-1],
        Deal.NEARLY_SORTED: lambda: _with_slips(cards, rng),
        Deal.TIES: lambda: _with_ties(size, rng),
        Deal.BEST: lambda: _arranged(algorithm.best, cards),
        Deal.WORST: lambda: _arranged(algorithm.worst, cards),
    }[deal]()


def run_cases(algorithm: Algorithm, size: int) -> Cases:
    """On the same cards every time."""
    cards = cards_in_order(size, Random(size))
    best, worst = (
        run_sort(algorithm.name, case.arrange(cards)) if case.arrange else None
        for case in (algorithm.best, algorithm.worst)
    )
    return Cases(algorithm, best, worst)


def cards_in_order(size: int, rng: Random) -> list[Card]:
    """No rank repeats until it must, so that a class can read the order."""
    ranks = rng.sample(list(Rank), len(Rank))
    suits = {rank: rng.sample(list(Suit), len(Suit)) for rank in ranks}
    chosen = {
        Card(rank, suits[rank].pop()) for rank in (ranks * len(Suit))[:size]
    }
    return [card for card in FULL_DECK if card in chosen]


def _arranged(case: Case, cards: list[Card]) -> list[Card]:
    if case.arrange is None:
        raise NoKnownCase(case.why, field="deal")
    return case.arrange(cards)


def _with_slips(cards: list[Card], rng: Random) -> list[Card]:
    """A few pairs of neighbours change places."""
    pairs = range(0, len(cards) - 1, 2)
    slips = min(len(pairs), 1 + len(cards) // CARDS_PER_SLIP)
    for left in rng.sample(pairs, slips):
        cards[left], cards[left + 1] = cards[left + 1], cards[left]
    return cards


def _with_ties(size: int, rng: Random) -> list[Card]:
    """Few ranks, so that most cards tie with another."""
    ranks = rng.sample(list(Rank), min(len(Rank), size // 3 + 1))
    return rng.sample([c for c in FULL_DECK if c.rank in ranks], size)
