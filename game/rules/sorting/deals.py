"""The decks that the lab offers to sort, and how large each may be."""

from enum import StrEnum
from random import Random

from cardsite.cards import FULL_DECK, Card, Rank, Suit
from cardsite.refusals import Refusal
from game.rules.sorting.algorithm import Algorithm
from game.rules.sorting.cases import find_extreme
from game.rules.sorting.goal import Goal
from game.rules.sorting.row import Order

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


def deal_to_sort(
    deal: Deal,
    size: int,
    algorithm: Algorithm,
    rng: Random,
    order: Order = Order.CARD,
) -> list[Card]:
    """`size` different cards.

    The two cases are the orders of the fewest and the most operations. Only
    they depend on `algorithm` and `order`.
    """
    cards = cards_in_order(size, rng)
    return {
        Deal.SHUFFLED: lambda: rng.sample(cards, size),
        Deal.SORTED: lambda: cards,
        Deal.REVERSED: lambda: cards[::-1],
        Deal.NEARLY_SORTED: lambda: _with_slips(cards, rng),
        Deal.TIES: lambda: _with_ties(size, rng),
        Deal.BEST: lambda: _case(algorithm, cards, order, worst=False),
        Deal.WORST: lambda: _case(algorithm, cards, order, worst=True),
    }[deal]()


def usual_cards(size: int) -> list[Card]:
    """A sorted deal that is the same every time."""
    return cards_in_order(size, Random(size))


def cards_in_order(size: int, rng: Random) -> list[Card]:
    """Random cards, sorted. To read easily, no rank repeats until it must.

    The lowest ranks repeat first. So all deals of one size tie alike, and
    none can beat the best or the worst of another.
    """
    drawn = rng.sample(list(Rank), len(Rank))[:size]
    suits = {rank: rng.sample(list(Suit), len(Suit)) for rank in drawn}
    ranks = [rank for rank in Rank if rank in drawn] * len(Suit)
    chosen = {Card(rank, suits[rank].pop()) for rank in ranks[:size]}
    return [card for card in FULL_DECK if card in chosen]


def _case(
    algorithm: Algorithm, cards: list[Card], order: Order, *, worst: bool
) -> list[Card]:
    found = find_extreme(algorithm, cards, order, Goal("operations", worst))
    if found is None:
        case = algorithm.worst if worst else algorithm.best
        raise NoKnownCase(case.why, field="deal")
    return found.run.start[:]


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
