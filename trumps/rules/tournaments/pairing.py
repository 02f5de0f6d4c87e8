"""Who meets whom in a round, as a matching of least cost."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from itertools import chain, combinations

import rustworkx

from trumps.rules.tournaments.standings import Meeting, Standing

Pair = tuple[int, int]

BYE = -1  # The entrant whom the odd one out is said to meet.
# A unit of one aim outweighs a whole round's cost in the aims below it.
AIM = 2**28


def swiss_round(
    field: Sequence[Standing], earlier: Sequence[Meeting]
) -> list[Meeting]:
    """The next round of `field`, which is best first. Its aims, in order:

    1. The fewest repeated pairings.
    2. A bye for one who has had the fewest, and of those the lowest placed.
    3. The smallest gaps in points.
    """
    met = _times_met(earlier)
    place = {standing.entrant: n for n, standing in enumerate(field)}

    def cost(one: int, other: int) -> int:
        if other == BYE:
            from_last = len(field) - place[one]
            return field[place[one]].byes * AIM**2 + from_last * AIM
        gap = 2 * (field[place[one]].points - field[place[other]].points)
        return met[frozenset((one, other))] * AIM**3 + int(gap) ** 2

    entrants = [*place, BYE] if len(place) % 2 else list(place)
    pairs = _cheapest_matching(list(combinations(entrants, 2)), cost)
    return _with_byes(sorted(pairs, key=lambda pair: place[pair[0]]), place)


def round_robin_round(
    field: Sequence[int], earlier: Sequence[Meeting]
) -> list[Meeting]:
    """The next round of `field`, or nothing once everyone has met.

    It is the circle method's, unless a late arrival has upset that. Then it
    has as many new pairs as can be, and those with most left to play.
    """
    met = _times_met(earlier)
    if not (unmet := _unmet(field, met)):
        return []
    left = Counter(chain(*unmet))
    pairs = _next_in_circle(field, set(met)) or _cheapest_matching(
        unmet, lambda one, other: -(left[one] ** 2 + left[other] ** 2)
    )
    return _with_byes(pairs, field)


def most_left_to_meet(field: Sequence[int], earlier: Sequence[Meeting]) -> int:
    """The fewest rounds in which a round robin could still be completed."""
    left = Counter(chain(*_unmet(field, _times_met(earlier))))
    return max(left.values(), default=0)


def _next_in_circle(
    field: Sequence[int], met: set[frozenset[int]]
) -> list[Pair]:
    """The circle's next round, if its earlier ones are just what was met."""
    pivot, *ring = [BYE, *field] if len(field) % 2 else field
    played: set[frozenset[int]] = set()
    for turn in range(len(ring)):
        circle = [pivot, *ring[turn:], *ring[:turn]]
        facing = ((circle[n], circle[~n]) for n in range(len(circle) // 2))
        pairs = [pair for pair in facing if BYE not in pair]
        if played == met:
            return pairs
        played.update(map(frozenset, pairs))
    return []


def _cheapest_matching(
    allowed: Sequence[Pair], cost: Callable[[int, int], int]
) -> list[Pair]:
    """As many of the pairs as share nobody, at the least total cost."""
    costs = {pair: cost(*pair) for pair in allowed}
    ceiling = max(costs.values()) + 1
    graph: rustworkx.PyGraph[int, Pair] = rustworkx.PyGraph()
    nodes = {n: graph.add_node(n) for n in sorted(set().union(*allowed))}
    graph.add_edges_from([(nodes[a], nodes[b], (a, b)) for a, b in allowed])
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda p: ceiling - costs[p]
    )
    return sorted(graph.get_edge_data(*edge) for edge in matching)


def _with_byes(pairs: Iterable[Pair], field: Iterable[int]) -> list[Meeting]:
    """The pairs, then a bye for each entrant who is in none."""
    tables = [pair for pair in pairs if BYE not in pair]
    resting = (n for n in field if not any(n in table for table in tables))
    meetings = [Meeting(first, second) for first, second in tables]
    return meetings + [Meeting(entrant, None) for entrant in resting]


def _unmet(field: Sequence[int], met: Container[frozenset[int]]) -> list[Pair]:
    return [p for p in combinations(field, 2) if frozenset(p) not in met]


def _times_met(meetings: Iterable[Meeting]) -> Counter[frozenset[int]]:
    return Counter(
        frozenset((meeting.first, meeting.second))
        for meeting in meetings
        if meeting.second is not None
    )
