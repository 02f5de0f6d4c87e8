from cardsite.cards import Card
from game.rules.sorting.algorithm import Algorithm, Case, Complexity, Proof
from game.rules.sorting.pseudocode import Comparison, Line
from game.rules.sorting.row import CountingRow

START = Line(
    "  call the card there the lowest",
    "Look for the lowest card left, starting with {0}.",
)
COMPARE = Comparison(
    "    if the lowest is higher than it",
    higher="{0} is higher than {1}, so there is a new lowest.",
    lower="{0} is lower than {1}, so {0} is still the lowest.",
    tie="{0} ties with {1}, so {0} is still the lowest.",
)
LOWER = Line("      call it the lowest", "{0} is now the lowest so far.")
SWAP = Line(
    "  swap the lowest there, if need be",
    "{1} is the lowest card left. Swap it with {0}.",
)
IN_PLACE = "{0} is the lowest card left, and already in place: no swap."


def selection_sort(row: CountingRow) -> None:
    for i in range(len(row) - 1):
        row.begin_pass(i, len(row))
        lowest = find_lowest(row, i)
        if lowest != i:
            row.swap(i, lowest, SWAP)
        else:
            row.remark(SWAP, IN_PLACE, i)
        row.settle(i)


def find_lowest(row: CountingRow, start: int) -> int:
    lowest = start
    row.mark(lowest, START)
    for j in range(start + 1, len(row)):
        if row.higher(row[lowest], row[j], COMPARE):
            lowest = j
            row.mark(lowest, LOWER)
    return lowest


def highest_first(cards: list[Card]) -> list[Card]:
    return cards[-1:] + cards[:-1]


ALGORITHM = Algorithm(
    name="selection",
    sort=selection_sort,
    idea="Find the lowest card left and swap it into the next place.",
    pseudocode=(
        Line("for each place but the last"),
        START,
        Line("  for each card to its right"),
        COMPARE,
        LOWER,
        SWAP,
    ),
    task=(
        "Write down the row after each search for the lowest card, and its "
        "swap, and count the work that it took."
    ),
    stable=False,
    complexity=Complexity("O(n²)", "O(n²)", "O(n²)", "O(1)"),
    best=Case(
        "Already sorted: the same comparisons, but no swap.",
        list,
        Proof.ALWAYS,
    ),
    worst=Case(
        "Highest card first: it is swapped with every lower one.",
        highest_first,
        Proof.ALWAYS,
    ),
    marker="lowest",
)
