"""The hands that match some patterns, counted without listing them.

A hand is built a rank at a time, by choosing the suits held of that rank.
Part-built hands with the same needs are one state, so 20 million six-card
hands are the paths through a graph of at most a few thousand states.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import comb
from typing import NamedTuple, Self

from cardsite.cards import FULL_DECK, Card, Rank, Suit
from poker.rules.errors import RangeError
from poker.rules.ranges.patterns import Pattern

MOST_STATES = 1_000  # At one rank. It bounds the time to build the graph.
SUIT_SETS = range(1 << len(Suit))  # A bit for each suit.


class State(NamedTuple):
    """A part-built hand."""

    to_choose: int
    lengths: tuple[int, ...]  # Of each suit, up to 2, if any pattern cares.
    patterns: frozenset[Pattern]  # What each that it may match still needs.


class Step(NamedTuple):
    source: State
    suits: int
    target: State


@dataclass(frozen=True)
class PatternRange:
    """The hole cards that an Omaha player may hold, all equally likely."""

    patterns: frozenset[Pattern]
    size: int
    gone: frozenset[Card] = frozenset()

    is_weighted = False
    known_cards = ()
    notes = ()

    def __len__(self) -> int:
        if self.is_random:
            return comb(len(FULL_DECK) - len(self.gone), self.size)
        return sum(self.endings[0].values())

    @property
    def is_random(self) -> bool:
        return any(p.has_any_suits and not p.ranks for p in self.patterns)

    def without(self, cards: Iterable[Card]) -> Self:
        return replace(self, gone=self.gone.union(cards))

    def fewest_of(self, rank: int) -> int:
        """The cards of this rank that every one of its hands holds."""
        return min(each.ranks.count(rank) for each in self.patterns)

    @cached_property
    def steps(self) -> list[list[Step]]:
        """For each rank, the ways to add it to each part-built hand."""
        any_suits = all(each.has_any_suits for each in self.patterns)
        lengths = () if any_suits else (0, 0, 0, 0)
        states, steps = [State(self.size, lengths, self.patterns)], []
        for rank in range(len(Rank)):
            steps.append(list(self._steps_from(states, rank)))
            states = list(dict.fromkeys(step.target for step in steps[-1]))
            if len(states) > MOST_STATES:
                raise RangeError("These patterns are too many. Give fewer.")
        return steps

    @cached_property
    def endings(self) -> list[dict[State, int]]:
        """Before each rank and after the last: each state's ways to end."""
        counts = [{s.target: int(_matches(s.target)) for s in self.steps[-1]}]
        for steps in reversed(self.steps):
            ways = dict.fromkeys((step.source for step in steps), 0)
            for step in steps:
                ways[step.source] += counts[0].get(step.target, 0)
            counts.insert(0, ways)
        return counts

    def _steps_from(self, states: list[State], rank: int) -> Iterator[Step]:
        gone, needs_after = _suits_of(self.gone, rank), cache(_needs_after)
        for state in states:
            for suits in SUIT_SETS:
                left = state.to_choose - suits.bit_count()
                if left < 0 or suits & gone:
                    continue
                if needs := needs_after(state.patterns, rank, suits, left):
                    lengths = _longer(state.lengths, suits)
                    yield Step(state, suits, State(left, lengths, needs))


def _suits_of(cards: Iterable[Card], rank: int) -> int:
    return sum(1 << c.suit.number for c in cards if c.rank.number == rank + 2)


@cache  # There are 82 lengths and 16 sets of suits.
def _longer(lengths: tuple[int, ...], suits: int) -> tuple[int, ...]:
    return tuple(min(2, n + (suits >> s & 1)) for s, n in enumerate(lengths))


def _needs_after(
    patterns: frozenset[Pattern], rank: int, suits: int, left: int
) -> frozenset[Pattern]:
    """The patterns that holding these suits of a rank leaves possible."""
    rests = (
        each._replace(
            ranks=tuple(n for n in each.ranks if n > rank),
            cards=tuple(c for c in each.cards if c.rank.number > rank + 2),
        )
        for each in patterns
        if each.ranks.count(rank) <= suits.bit_count()
        and not _suits_of(each.cards, rank) & ~suits
    )
    return frozenset(rest for rest in rests if len(rest.ranks) <= left)


def _matches(state: State) -> bool:
    shapes = (state.lengths.count(2) in each.suited for each in state.patterns)
    return state.to_choose == 0 and any(shapes)
