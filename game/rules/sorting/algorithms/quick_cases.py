"""Quick sort's best and worst orders, exactly, whatever cards tie.

A partition can leave each side in any order, at any cost that its pivot
allows. So the extreme for a side is the extreme, over its pivots, of the
partition and the two smaller sides. A side is a range of the sorted cards.
"""

from game.rules.sorting.goal import Goal

Side = tuple[int, int]


def plan_quick(keys: list[int], goal: Goal) -> list[int]:
    """The indexes of the sorted `keys`, in the order that meets `goal`."""
    pivots = _choose_pivots(keys, goal)
    sides = [(0, len(keys))]
    for low, high in sides:  # The list grows, parents before their sides.
        if high - low > 1:
            pivot = pivots[low, high]
            sides += [(low, pivot), (pivot + 1, high)]
    orders = {side: list(range(*side)) for side in sides}
    for low, high in reversed(sides):
        if high - low > 1:
            pivot = pivots[low, high]
            left, right = orders[low, pivot], orders[pivot + 1, high]
            orders[low, high] = _unpartition(left, pivot, right, goal)
    return orders[0, len(keys)]


def _choose_pivots(keys: list[int], goal: Goal) -> dict[Side, int]:
    """Where each side's pivot should land.

    Its ties go left, so it lands on the last of them that the side has.
    """
    size = len(keys)
    lasts = [n for n in range(size - 1) if keys[n] != keys[n + 1]]
    compare, swap = goal.score(1, 0), goal.score(0, 1)
    scores = [[0] * (size + 1) for _ in range(size + 1)]
    pivots = {}
    for low in reversed([0, *(last + 1 for last in lasts)]):
        below = scores[low]
        for high in range(low + 2, size + 1):
            # The highest card needs no swap. Any other pivot needs one, and
            # at worst one more for each low card.
            options = [(below[high - 1], high - 1)] + [
                (
                    below[pivot]
                    + scores[pivot + 1][high]
                    + swap * (1 + goal.worst * (pivot - low)),
                    pivot,
                )
                for pivot in lasts
                if low <= pivot < high - 1
            ]
            score, pivots[low, high] = max(options)
            below[high] = score + compare * (high - low - 1)
    return pivots


def _unpartition(
    left: list[int], pivot: int, right: list[int], goal: Goal
) -> list[int]:
    """An order that `partition` turns into these sides.

    At worst a high card comes first, so that every low card is swapped.
    """
    first_high, others = right[-1:], right[:-1]
    front = first_high + left if goal.worst else left + first_high
    return [*front, *others, pivot]
