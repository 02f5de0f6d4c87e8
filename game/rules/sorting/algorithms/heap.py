from game.rules.sorting.algorithm import Algorithm, Case, Complexity
from game.rules.sorting.algorithms.heap_cases import plan_heap
from game.rules.sorting.pseudocode import Comparison, Line
from game.rules.sorting.row import CountingRow

BUILD = Line(
    "sink each parent, last to first", "Build the heap: let {0} sink."
)
WHILE = Line("while the heap has two cards or more")
ALONE = "{0} is alone in the heap, so it is the lowest card."
TAKE_TOP = Line(
    "  swap its top with its last card",
    "{0} tops the heap, so it is the highest. Swap it with {1}, the last.",
)
SINK_TOP = Line("  sink the new top", "{0} is now on top. Let it sink.")
CHILDREN = Comparison(
    "to sink: find the higher child",
    higher="{0} is higher than {1}, so {0} is the child to beat.",
    lower="{0} is lower than {1}, so {1} is the child to beat.",
    tie="{0} ties with {1}, so {1} is the child to beat.",
)
COMPARE = Comparison(
    "  if that child is higher",
    higher="{0} is higher than {1}, so {1} must sink.",
    lower="{0} is lower than {1}, so {1} stays where it is.",
    tie="{0} ties with {1}, so {1} stays where it is.",
)
SWAP = Line("    swap, and sink on", "Swap {0} with its child {1}.")
CHILDLESS = "{0} has no child in the heap, so it sinks no further."


def heap_sort(row: CountingRow) -> None:
    row.begin_pass(0, len(row))
    for parent in reversed(range(len(row) // 2)):
        row.mark(parent, BUILD)
        sink(row, parent, len(row))
    for end in range(len(row) - 1, 0, -1):
        row.begin_pass(0, end)
        row.swap(0, end, TAKE_TOP)
        row.settle(end)
        if end > 1:
            row.mark(0, SINK_TOP)
            sink(row, 0, end)
        else:
            row.remark(WHILE, ALONE, 0)


def sink(row: CountingRow, parent: int, end: int) -> None:
    while (child := 2 * parent + 1) < end:
        right = child + 1
        if right < end and row.higher(row[right], row[child], CHILDREN):
            child = right
        if not row.higher(row[child], row[parent], COMPARE):
            return
        row.swap(parent, child, SWAP)
        parent = child
    row.remark(CHILDREN, CHILDLESS, parent)


ALGORITHM = Algorithm(
    name="heap",
    sort=heap_sort,
    idea=(
        "Make each card higher than its two children, then take the top "
        "card off, again and again."
    ),
    pseudocode=(
        BUILD,
        WHILE,
        TAKE_TOP,
        SINK_TOP,
        CHILDREN,
        COMPARE,
        SWAP,
    ),
    task=(
        "Write down the row after each heap is complete (the children of "
        "place p are in 2p and 2p + 1), and count the work that it took."
    ),
    stable=False,
    complexity=Complexity("O(n log n)", "O(n log n)", "O(n log n)", "O(1)"),
    best=Case("Shallow: cards stop sinking early.", plan=plan_heap),
    worst=Case("Deep: cards sink a long way.", plan=plan_heap),
    marker="sinking",
    tree=True,
)
