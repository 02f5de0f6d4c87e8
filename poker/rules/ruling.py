"""What decided a pot, as facts. `explanation.py` puts them into words."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from poker.rules.strength import Strength


class Decider(Enum):
    """The part in which two hands first differ."""

    MADE_HAND = auto()  # The category, or its leading rank.
    SECOND_GROUP = auto()  # The lower pair of two pair or a full house.
    KICKER = auto()
    NOTHING = auto()


def decider(one: Strength, other: Strength) -> Decider:
    if (one.level, one.ranks[0]) != (other.level, other.ranks[0]):
        return Decider.MADE_HAND
    if one.made_ranks != other.made_ranks:
        return Decider.SECOND_GROUP
    return Decider.NOTHING if one == other else Decider.KICKER


def deciding_place(one: Strength, other: Strength) -> int:
    """The index of the first rank to differ, in hands of one category."""
    pairs = zip(one.ranks, other.ranks, strict=True)
    return [ours == theirs for ours, theirs in pairs].index(False)


class Ruling(NamedTuple):
    """The best hand at a table, set against the next best."""

    best: Strength
    runner_up: Strength
    decider: Decider
    contenders: list[int]  # Seats level with the best until the decider.


def rule_on(strengths: Mapping[int, Strength]) -> Ruling:
    """The ruling on two or more hands, given by seat."""
    runner_up, best = sorted(strengths.values())[-2:]
    part = decider(best, runner_up)
    contenders = [
        seat
        for seat, strength in strengths.items()
        if decider(best, strength) in (part, Decider.NOTHING)
    ]
    return Ruling(best, runner_up, part, contenders)
