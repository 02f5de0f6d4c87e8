"""Cheap and dear orders for heap sort, found by running it backwards.

From a heap of one card, each higher card is put back on top, and some card
is raised from where it sank to. Which one decides what that sinking cost.
Only the most promising heaps are kept, so the result is not proved.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import count

from game.rules.sorting.goal import Goal

# The heaps kept at each size are this many, over the square of the cards.
EFFORT = 5000
# The cost of a sinking that ties rule out, so that it is the last resort.
RULED_OUT = 1000

Heap = list[int]


def plan_heap(keys: list[int], goal: Goal) -> list[int]:
    """The indexes of the sorted `keys`, in an order that comes near `goal`."""
    # With each key as the index of its first card, like deals share a plan.
    firsts = _plan(tuple(map(keys.index, keys)), goal)
    ties = {first: count(first) for first in firsts}
    return [next(ties[first]) for first in firsts]


@lru_cache(maxsize=256)
def _plan(keys: tuple[int, ...], goal: Goal) -> tuple[int, ...]:
    kept = [(0, list(keys[:1]))]
    for key in keys[1:]:
        kept = _grow(kept, key, goal, max(1, EFFORT // len(keys) ** 2))
    heap = kept[0][1]
    for parent in range(len(heap) // 2):
        _unsink(heap, parent, max(_landings(heap, parent, goal))[1])
    return tuple(heap)


def _grow(
    kept: list[tuple[int, Heap]], key: int, goal: Goal, width: int
) -> list[tuple[int, Heap]]:
    """The best heaps of one card more, each with its score so far."""
    options = (
        (score + gain, -heap[place], number, place)
        for number, (score, heap) in enumerate(kept)
        for gain, place in _landings(heap, 0, goal)
        # The raised card was the last, so it was no higher than its parent.
        if heap[place] <= heap[(len(heap) - 1) // 2]
    )
    return [
        (score, _put_back(kept[number][1], key, place))
        for score, _, number, place in nlargest(width, options)
    ]


def _landings(heap: Heap, top: int, goal: Goal) -> Iterator[tuple[int, int]]:
    """The score and place of each card, if it had just sunk from `top`."""
    compare, swap = goal.score(1, 0), goal.score(0, 1)
    size, arrivals = len(heap), [(0, top)]
    for score, place in arrivals:  # The list grows, level by level.
        left, right = 2 * place + 1, 2 * place + 2
        if right < size:
            score += 2 * compare
            # Of two children that tie, the left one rises.
            tied = heap[place] == heap[left]
            arrivals.append((score + swap, left))
            arrivals.append((score + swap - RULED_OUT * tied, right))
        elif left < size:
            score += compare
            arrivals.append((score + swap, left))
        # No card sinks past its equal.
        tied = place > top and heap[place] == heap[(place - 1) // 2]
        yield score - RULED_OUT * tied, place


def _put_back(heap: Heap, key: int, place: int) -> Heap:
    """The heap before `key` was taken off it and a card sank to `place`."""
    before = [*heap, key]
    _unsink(before, 0, place)
    before[0], before[-1] = before[-1], before[0]
    return before


def _unsink(heap: Heap, top: int, place: int) -> None:
    while place > top:
        parent = (place - 1) // 2
        heap[place], heap[parent] = heap[parent], heap[place]
        place = parent
