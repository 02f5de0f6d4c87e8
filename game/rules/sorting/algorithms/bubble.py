from game.rules.sorting.algorithm import Algorithm, Case, in_order, in_reverse
from game.rules.sorting.table import Line, Table

COMPARE = Line(
    "    if the left one is higher",
    says="they are the wrong way round.",
    otherwise="they stay as they are.",
)
SWAP = Line("      swap the two", "Swap {0} and {1}.")


def bubble_sort(row: Table) -> None:
    for end in range(len(row) - 1, 0, -1):
        row.begin_pass(0, end + 1)
        swapped = False
        for j in range(end):
            if row.higher(row[j], row[j + 1], COMPARE):
                row.swap(j, j + 1, SWAP)
                swapped = True
        row.settle(end)
        if not swapped:
            return


ALGORITHM = Algorithm(
    name="bubble",
    sort=bubble_sort,
    idea="Swap neighbours that are out of order, until a sweep swaps none.",
    pseudocode=(
        Line("repeat, one card shorter each time"),
        Line("  for each pair of neighbours"),
        COMPARE,
        SWAP,
        Line("until a sweep makes no swap"),
    ),
    one_pass="sweep from left to right",
    stable=True,
    best=Case("Already sorted: one sweep finds nothing to swap.", in_order),
    worst=Case("Reversed: every comparison leads to a swap.", in_reverse),
)
