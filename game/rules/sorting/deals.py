"""The decks that the lab offers to sort, and how large each may be."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from cardsite.cards import FULL_DECK, Card, Rank, Suit
from cardsite.refusals import Refusal
from game.rules.sorting.algorithm import Algorithm, Case
from game.rules.sorting.run import Run, run_sort

MOST_CARDS = 520
MOST_CARDS_WITH_STEPS = 104
MOST_CARDS_DEALT = len(FULL_DECK)
MOST_CARDS_ON_A_WORKSHEET = 16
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
    """Sorts the best and worst decks, made of the same cards every time."""
    cards = cards_in_order(size, Random(size))
    best, worst = (
        run_sort(algorithm.name, case.arrange(cards)) if case.arrange else None
        for case in (algorithm.best, algorithm.worst)
    )
    return Cases(algorithm, best, worst)


def cards_in_order(size: int, rng: Random) -> list[Card]:
    """Random cards, sorted. To read easily, no rank repeats until it must."""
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
    """The cards with a few pairs of neighbours swapped."""
    pairs = range(0, len(cards) - 1, 2)
    slips = min(len(pairs), 1 + len(cards) // CARDS_PER_SLIP)
    for left in rng.sample(pairs, slips):
        cards[left], cards[left + 1] = cards[left + 1], cards[left]
    return cards


def _with_ties(size: int, rng: Random) -> list[Card]:
    """Cards of few ranks, so that most tie with another."""
    ranks = rng.sample(list(Rank), min(len(Rank), size // 3 + 1))
    return rng.sample([c for c in FULL_DECK if c.rank in ranks], size)
