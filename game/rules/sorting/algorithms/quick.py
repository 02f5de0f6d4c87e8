from game.rules.sorting.algorithm import Algorithm, Case, Complexity, Proof
from game.rules.sorting.algorithms.quick_cases import plan_quick
from game.rules.sorting.pseudocode import Comparison, Line
from game.rules.sorting.row import CountingRow

PIVOT = Line(
    "take the last card as the pivot",
    "Take {0} as the pivot. Lower cards will go left of the line.",
)
COMPARE = Comparison(
    "  if it is not higher than the pivot",
    higher="{0} is higher than {1}, so it stays with the high cards.",
    lower="{0} is lower than {1}, so it belongs with the low cards.",
    tie="{0} ties with {1}, so it belongs with the low cards.",
)
SWAP = Line(
    "    swap with first high card, if any",
    "Swap {1} with {0}, the first high card.",
)
PLACE_PIVOT = Line(
    "swap pivot and first high card, if any",
    "Swap the pivot {1} with {0}, to stand between low and high.",
)
IN_PLACE = (
    "No card in places {low} to {high} is higher than the pivot {{0}}, so it "
    "stays where it is."
)
SIDES = Line("sort the low side, then the high")
ALONE = "{0} is alone on its side, so it is in its place."


def quick_sort(row: CountingRow) -> None:
    # A stack in place of recursion, which sorted cards would take n deep.
    parts = [(0, len(row))]
    while parts:
        low, high = parts.pop()
        if high - low > 1:
            pivot = partition(row, low, high)
            parts += [(pivot + 1, high), (low, pivot)]
        elif high > low:
            row.begin_pass(low, high)
            row.remark(SIDES, ALONE, low)
            row.settle(low)


def partition(row: CountingRow, low: int, high: int) -> int:
    """Lomuto's scheme. Returns the place where the pivot ends."""
    last, boundary = high - 1, low
    row.begin_pass(low, high)
    if high - low < len(row):
        row.remark(SIDES, f"Now sort the side in places {low + 1} to {high}.")
    row.divide(boundary)
    row.mark(last, PIVOT)
    for j in range(low, last):
        if not row.higher(row[j], row[last], COMPARE):
            if j != boundary:
                row.swap(boundary, j, SWAP)
            boundary += 1
            row.divide(boundary)
    place_pivot(row, low, boundary, last)
    return boundary


def place_pivot(row: CountingRow, low: int, boundary: int, last: int) -> None:
    if boundary != last:
        row.swap(boundary, last, PLACE_PIVOT)
    else:
        sentence = IN_PLACE.format(low=low + 1, high=last + 1)
        row.remark(PLACE_PIVOT, sentence, last)
    row.settle(boundary)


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
        SIDES,
    ),
    task=(
        "Write down the row after each pivot has been put in its place, and "
        "count the work that it took."
    ),
    stable=False,
    complexity=Complexity(
        "O(n log n)", "O(n log n)", "O(n²)", "O(log n) on average"
    ),
    best=Case(
        "Even sides: pivots land near the middle, and the low cards already "
        "stand on the left.",
        plan=plan_quick,
        proof=Proof.ALWAYS,
    ),
    worst=Case(
        "Lopsided: each pivot lands at or near one end of its side.",
        plan=plan_quick,
        proof=Proof.ALWAYS,
    ),
    marker="pivot",
)
