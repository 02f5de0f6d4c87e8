"""An equity answer, in plain Python numbers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardsite.cards import Card
from poker.rules.strength import Category


class HandEquity(NamedTuple):
    hand: str
    equity: float
    share: float  # Of the deals, by weight, in which the player holds it.


@dataclass(frozen=True)
class Breakdown:
    """One player's equity, looked at more closely. Weights affect it all."""

    starting_hands: dict[str, float]  # Equity when holding each.
    categories: dict[Category, float]  # How often the player ends with each.
    next_cards: dict[Card, float]  # Equity after each; flop and turn only.
    outs: list[Card]  # Next cards that give this player the lead.
    split_outs: list[Card]  # Those that bring them level.
    leads: bool  # Already, alone or level.
    exact: bool  # False if categories and next cards come from a sample.
    # With two players: each combination, by falling equity.
    distribution: list[HandEquity] = field(default_factory=list)


@dataclass(frozen=True)
class PlayerEquity:
    equity: float  # The share of the pot, from 0 to 1.
    wins: int  # Deals won alone.
    ties: int  # Deals shared.
    margin: float  # Of the equity, at 95%; 0 when exact.
    combinations: int  # The hands that the known cards leave possible.
    breakdown: Breakdown | None
    win_rate: float = 0  # How often they win alone, from 0 to 1, by weight.
    tie_rate: float = 0  # How often they share, likewise.
    notes: tuple[str, ...] = ()  # How any disputed token was read.
    # These are None except in hi-lo.
    scoops: int | None = None  # Deals in which the whole pot is theirs.
    high: float | None = None  # The share of the high half, from 0 to 1.
    low: float | None = None  # Of the low half, which is 0 with no low.


@dataclass(frozen=True)
class EquityResult:
    exact: bool
    total: int  # Legal deals, or samples in an estimate.
    players: list[PlayerEquity]
