from game.rules.sorting.algorithm import (
    Algorithm,
    Case,
    Complexity,
    Proof,
    backwards,
)
from game.rules.sorting.pseudocode import Comparison, Line
from game.rules.sorting.row import CountingRow

TAKE = Line(
    "for each card from the second on",
    "Take {0}. The cards to its left are in order.",
)
COMPARE = Comparison(
    "  while the card on its left is higher",
    higher="{0} is higher than {1}, so {1} must go further left.",
    lower="{0} is lower than {1}, so {1} has found its place.",
    tie="{0} ties with {1}, so {1} has found its place.",
)
SWAP = Line("    swap the two", "Swap {0} and {1}.")
AT_FRONT = "{0} has reached the front: no card remains to compare it with."


def insertion_sort(row: CountingRow) -> None:
    for i in range(1, len(row)):
        row.begin_pass(0, i + 1)
        row.mark(i, TAKE)
        j = i
        while j > 0 and row.higher(row[j - 1], row[j], COMPARE):
            row.swap(j - 1, j, SWAP)
            j -= 1
        if j == 0:
            row.remark(COMPARE, AT_FRONT, j)


ALGORITHM = Algorithm(
    name="insertion",
    sort=insertion_sort,
    idea="Slide each card left into the sorted cards, as you sort a hand.",
    pseudocode=(TAKE, COMPARE, SWAP),
    task=(
        "Write down the row after each card has been slid into place, and "
        "count the work that it took."
    ),
    stable=True,
    complexity=Complexity("O(n)", "O(n²)", "O(n²)", "O(1)"),
    best=Case(
        "Already sorted: each card looks left once.", list, Proof.ALWAYS
    ),
    worst=Case(
        "Reversed: each card passes every higher one.", backwards, Proof.ALWAYS
    ),
    marker="in hand",
)
