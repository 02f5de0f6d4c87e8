from collections.abc import Callable, Iterable

from cardsite.cards import Card, Rank, Suit
from game.rules.sorting.algorithm import Algorithm, Case, Complexity
from game.rules.sorting.pseudocode import Line
from game.rules.sorting.row import CountingRow, Order, Pile

SUITS = tuple(suit.value for suit in Suit)
RANKS = tuple(rank.code for rank in Rank)

DEAL_SUIT = Line(
    "  deal each card to its suit's pile", "Deal {0} to the {pile} pile."
)
GATHER_SUITS = Line(
    "  gather the piles, clubs to spades",
    "Gather {0} from the {pile} pile into place {to}.",
)
DEAL_RANK = Line("deal each card to its rank's pile", DEAL_SUIT.says)
GATHER_RANKS = Line("gather the piles, twos to aces", GATHER_SUITS.says)


def radix_sort(row: CountingRow) -> None:
    """The least significant digit first: the suit, then the rank."""
    if row.order is not Order.RANK:
        piles = deal(row, SUITS, lambda card: card.suit, DEAL_SUIT)
        gather(row, piles, GATHER_SUITS)
    piles = deal(row, RANKS, lambda card: card.rank.code, DEAL_RANK)
    gather(row, piles, GATHER_RANKS)


def deal(
    row: CountingRow,
    digits: Iterable[str],
    digit: Callable[[Card], str],
    line: Line,
) -> Iterable[Pile]:
    row.begin_pass(0, len(row))
    piles = {name: Pile(name) for name in digits}
    for place in range(len(row)):
        row.deal(place, piles[digit(row[place].card)], line)
    return piles.values()


def gather(row: CountingRow, piles: Iterable[Pile], line: Line) -> None:
    place = 0
    for pile in piles:
        while pile:
            row.write(place, pile, line)
            place += 1


NO_CASE = Case("Radix sort has no best or worst: every order costs the same.")
ALGORITHM = Algorithm(
    name="radix",
    sort=radix_sort,
    idea=(
        "Deal into piles by suit, if suits count, then by rank. No two "
        "cards are compared."
    ),
    pseudocode=(
        Line("if suits count"),
        DEAL_SUIT,
        GATHER_SUITS,
        DEAL_RANK,
        GATHER_RANKS,
    ),
    task=(
        "Write down the row after each gathering of the piles (first dealt, "
        "first gathered), and count the work that it took."
    ),
    stable=True,
    complexity=Complexity("O(n)", "O(n)", "O(n)", "O(n)"),
    best=NO_CASE,
    worst=NO_CASE,
    piles=SUITS + RANKS,
)
