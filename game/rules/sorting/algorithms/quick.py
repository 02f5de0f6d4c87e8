from game.rules.sorting.algorithm import Algorithm, Case, in_order
from game.rules.sorting.table import Line, Table

PIVOT = Line(
    "take the last card as the pivot",
    "Take {0} as the pivot. Lower cards will go left of the line.",
)
COMPARE = Line(
    "  if it is not higher than the pivot",
    says="it stays with the high cards.",
    otherwise="it belongs with the low cards.",
)
SWAP = Line(
    "    swap it with the first high card",
    "Swap {1} with {0}, the first high card.",
)
PLACE_PIVOT = Line(
    "swap pivot and first high card",
    "Swap the pivot {1} with {0}, to stand between low and high.",
)


def quick_sort(row: Table) -> None:
    # A stack in place of recursion, which sorted cards would take n deep.
    parts = [(0, len(row))]
    while parts:
        low, high = parts.pop()
        if high - low > 1:
            pivot = partition(row, low, high)
            parts += [(pivot + 1, high), (low, pivot)]
        elif high > low:
            row.settle(low)


def partition(row: Table, low: int, high: int) -> int:
    """Lomuto's scheme. Returns the place where the pivot ends."""
    last, boundary = high - 1, low
    row.begin_pass(low, high)
    row.divide(boundary)
    row.mark(last, PIVOT)
    for j in range(low, last):
        if not row.higher(row[j], row[last], COMPARE):
            if j != boundary:
                row.swap(boundary, j, SWAP)
            boundary += 1
            row.divide(boundary)
    if boundary != last:
        row.swap(boundary, last, PLACE_PIVOT)
    row.settle(boundary)
    return boundary


ALGORITHM = Algorithm(
    name="quick",
    sort=quick_sort,
    idea="Part the cards around a pivot, low and high, then sort each side.",
    pseudocode=(
        PIVOT,
        Line("for each other card"),
        COMPARE,
        SWAP,
        PLACE_PIVOT,
        Line("sort the low side, then the high"),
    ),
    one_pass="pivot has been put in its place",
    stable=False,
    best=Case(
        "No best case is known to the lab. Quick sort compares least when "
        "every pivot lands in the middle."
    ),
    worst=Case("Already sorted: every pivot is the highest card.", in_order),
    marker="pivot",
)
