"""Shuffles that leave nothing to chance: faros, cuts, deals and reversals.

Position 1 is the top card of the face-down deck.
"""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from math import lcm
from typing import Self, TypeVar

from cardsite.cards import Card
from cardsite.refusals import Refusal, quoted

MOST_STEPS = 200
STEP = re.compile(r"(out_faro|in_faro|reverse)|(cut|deal):([0-9]{1,4})")

Item = TypeVar("Item")


class BadStep(Refusal):
    code = "invalid_step"


class Move(StrEnum):
    OUT_FARO = "out_faro"
    IN_FARO = "in_faro"
    CUT = "cut"
    DEAL = "deal"
    REVERSE = "reverse"


@dataclass(frozen=True)
class Step:
    """A move, and for a cut or a deal the number of cards taken."""

    move: Move
    count: int | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := STEP.fullmatch(text.lower())):
            raise BadStep(
                f"{quoted(text)} is not a step. Use out_faro, in_faro, cut:N, "
                "deal:N or reverse."
            )
        plain, counted, count = match.groups()
        return cls(Move(plain or counted), int(count) if count else None)

    def __str__(self) -> str:
        return self.move + ("" if self.count is None else f":{self.count}")

    def applied_to(self, deck: Sequence[Item]) -> list[Item]:
        """In an odd deck, the half that gives the top card is the larger."""
        half, extra = divmod(len(deck), 2)
        match self.move:
            case Move.OUT_FARO:
                return _woven(deck[: half + extra], deck[half + extra :])
            case Move.IN_FARO:
                return _woven(deck[half:], deck[:half])
            case Move.REVERSE:
                return [*reversed(deck)]
            case Move.CUT:
                taken, rest = self._split(deck)
                return [*rest, *taken]
            case Move.DEAL:
                # Dealt one by one, they reverse, and then go back on top.
                taken, rest = self._split(deck)
                return [*reversed(taken), *rest]

    def _split(self, deck: Sequence[Item]) -> tuple[list[Item], list[Item]]:
        if (self.count or 0) > len(deck):
            raise BadStep(
                f"You cannot {self.move} {self.count} cards from a stack of "
                f"{len(deck)}."
            )
        return [*deck[: self.count]], [*deck[self.count :]]


FAROS = (Step(Move.OUT_FARO), Step(Move.IN_FARO))


def parse_steps(text: str) -> list[Step]:
    """Steps with spaces or commas between them."""
    return list(map(Step.parse, within_limit(text.replace(",", " ").split())))


def within_limit(steps: list[Item]) -> list[Item]:
    if len(steps) > MOST_STEPS:
        raise BadStep(f"That is too many steps: the most is {MOST_STEPS}.")
    return steps


def format_steps(steps: Iterable[Step]) -> str:
    return " ".join(map(str, steps))


def orders(deck: Sequence[Item], steps: Iterable[Step]) -> list[list[Item]]:
    """The deck at the start, and after each step."""
    after = accumulate(steps, lambda d, s: s.applied_to(d), initial=[*deck])
    return list(after)


def shuffled(deck: Sequence[Item], steps: Iterable[Step]) -> list[Item]:
    return orders(deck, steps)[-1]


def repeats_to_restore(size: int, steps: Sequence[Step]) -> int:
    """How many times the steps must be made to bring every card home."""
    came_from = shuffled(range(size), steps)
    return lcm(*(_cycle_length(came_from, at) for at in range(size)))


def shortest_faros(
    deck: Sequence[Card], card: Card, position: int
) -> list[Step]:
    """The fewest faros that take a card to a position, by breadth-first
    search. Of two sequences that tie, the one with the earlier out wins."""
    _check_goal(deck, card, position)
    faros = {faro: faro.applied_to(range(1, len(deck) + 1)) for faro in FAROS}
    routes: dict[int, list[Step]] = {deck.index(card) + 1: []}
    waiting = deque(routes)
    while (at := waiting.popleft()) != position:
        for faro, order in faros.items():
            if (lands := order.index(at) + 1) not in routes:
                routes[lands] = [*routes[at], faro]
                waiting.append(lands)
    return routes[position]


def _woven(first: Sequence[Item], second: Sequence[Item]) -> list[Item]:
    deck = [*first, *second]
    deck[::2], deck[1::2] = first, second
    return deck


def _cycle_length(came_from: Sequence[int], start: int) -> int:
    at, length = came_from[start], 1
    while at != start:
        at, length = came_from[at], length + 1
    return length


def _check_goal(deck: Sequence[Card], card: Card, position: int) -> None:
    if card not in deck:
        raise Refusal(f"The {card} is not in this stack.", "card")
    if not 1 <= position <= len(deck):
        message = f"This stack has positions 1 to {len(deck)}."
        raise Refusal(message, "position")
