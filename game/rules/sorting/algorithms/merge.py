from cardsite.cards import Card
from game.rules.sorting.algorithm import Algorithm, Case, Complexity, Proof
from game.rules.sorting.pseudocode import Comparison, Line
from game.rules.sorting.row import HALVES, CountingRow, Pile

SPLIT = Line(
    "  sort the left half, then the right",
    "Split places {low} to {high} in two, and sort each half.",
)
CUT = Line(
    "  lift the halves as two piles",
    "Both halves of places {low} to {high} are in order. Lift them to merge.",
    "One card alone is in order. Lift places {low} and {high} to merge.",
)
COMPARE = Comparison(
    "    if left's first is the higher",
    higher="{0} is higher than {1}, so {1} goes next.",
    lower="{0} is lower than {1}, so {0} goes next.",
    tie="{0} ties with {1}, so {0} goes next.",
)
TAKE_RIGHT = Line(
    "      put down right's first",
    "Put {0} from the right pile in place {to}.",
)
TAKE_LEFT = Line(
    "    else put down left's first",
    "Put {0} from the left pile in place {to}.",
)
TAKE_REST = Line(
    "  put down the rest", "The other pile is empty. Put {0} in place {to}."
)


def merge_sort(row: CountingRow, low: int, high: int) -> None:
    if high - low > 1:
        middle = (low + high) // 2
        row.split(low, middle, high, SPLIT)
        merge_sort(row, low, middle)
        merge_sort(row, middle, high)
        row.begin_pass(low, high)
        merge(row, low, high, *row.cut(low, middle, high, CUT))


def merge(
    row: CountingRow, low: int, high: int, left: Pile, right: Pile
) -> None:
    for place in range(low, high):
        if not (left and right):
            row.write(place, left or right, TAKE_REST)
        elif row.higher(left.first, right.first, COMPARE):
            row.write(place, right, TAKE_RIGHT)
        else:
            row.write(place, left, TAKE_LEFT)


def interleaved(cards: list[Card]) -> list[Card]:
    """Alternate cards to each half, so that no pile runs out early."""
    if len(cards) < 2:
        return cards
    return interleaved(cards[1::2]) + interleaved(cards[::2])


ALGORITHM = Algorithm(
    name="merge",
    sort=lambda row: merge_sort(row, 0, len(row)),
    idea="Sort each half, then merge the two piles into one.",
    pseudocode=(
        Line("to sort two cards or more:"),
        SPLIT,
        CUT,
        Line("  while both piles have cards"),
        COMPARE,
        TAKE_RIGHT,
        TAKE_LEFT,
        TAKE_REST,
    ),
    task=(
        "Write down the row after each merge (finish the left half before you "
        "start the right; an odd card belongs to the right half), and count "
        "the work that it took."
    ),
    stable=True,
    complexity=Complexity("O(n log n)", "O(n log n)", "O(n log n)", "O(n)"),
    best=Case(
        "Already sorted: each left pile runs out first.", list, Proof.ALWAYS
    ),
    worst=Case(
        "Interleaved: the piles run out late.", interleaved, Proof.UNTIED
    ),
    piles=HALVES,
)
