from game.rules.sorting.algorithm import (
    Algorithm,
    Case,
    Complexity,
    Proof,
    backwards,
)
from game.rules.sorting.pseudocode import Comparison, Line
from game.rules.sorting.row import CountingRow

COMPARE = Comparison(
    "    if the left one is higher",
    higher="{0} is higher than {1}, so they are the wrong way round.",
    lower="{0} is lower than {1}, so they stay as they are.",
    tie="{0} ties with {1}, so they stay as they are.",
)
SWAP = Line("      swap the two", "Swap {0} and {1}.")
UNTIL = Line("until no swap, or one card is left")
AGAIN = "That sweep made a swap, and left {0} in its last place."
STOP = "That sweep made no swap, so the cards are in order. Stop."


def bubble_sort(row: CountingRow) -> None:
    for end in range(len(row) - 1, 0, -1):
        row.begin_pass(0, end + 1)
        swapped = False
        for j in range(end):
            if row.higher(row[j], row[j + 1], COMPARE):
                row.swap(j, j + 1, SWAP)
                swapped = True
        if not swapped:
            row.remark(UNTIL, STOP)
            return
        row.remark(UNTIL, AGAIN, end)
        row.settle(end)


ALGORITHM = Algorithm(
    name="bubble",
    sort=bubble_sort,
    idea="Swap neighbours that are out of order, until a sweep swaps none.",
    pseudocode=(
        Line("repeat, one card shorter each time"),
        Line("  for each pair of neighbours"),
        COMPARE,
        SWAP,
        UNTIL,
    ),
    task=(
        "Write down the row after each sweep from left to right, and count "
        "the work that it took."
    ),
    stable=True,
    complexity=Complexity("O(n)", "O(n²)", "O(n²)", "O(1)"),
    best=Case(
        "Already sorted: one sweep finds nothing to swap.", list, Proof.ALWAYS
    ),
    worst=Case(
        "Reversed: each card is swapped with every lower one.",
        backwards,
        Proof.ALWAYS,
    ),
)
