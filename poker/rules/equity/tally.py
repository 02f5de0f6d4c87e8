"""What every way of counting produces, and how pots are shared."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from poker.rules.equity.holdings import DECK, Holdings
from poker.rules.equity.values import CATEGORY, Array
from poker.rules.strength import Category

POT = 2520  # Chips: the fewest that any 1 to 9 winners can share evenly.
SHARES = np.array([0, *(POT // n for n in range(1, 10))], dtype=np.int16)


@dataclass
class Tally:
    """A job's running totals. Deals count whole, and the rest by weight."""

    total: int
    wins: Array  # [player]
    ties: Array  # [player]
    pots: list[Array]  # [player][combination]: pots won holding it.
    stakes: list[Array]  # [player][combination]: pots played holding it.
    categories: Array  # [player, category]
    next_cards: Array  # [player, card]: pots won when that card comes.
    margins: Array | None = None  # [player]: of equity, in an estimate.
    sampled: bool = False  # Whether categories and next cards are.

    @classmethod
    def empty(cls, players: Sequence[Holdings]) -> Self:
        return cls(
            total=0,
            wins=np.zeros(len(players), dtype=np.int64),
            ties=np.zeros(len(players), dtype=np.int64),
            pots=[np.zeros(len(hands)) for hands in players],
            stakes=[np.zeros(len(hands)) for hands in players],
            categories=np.zeros((len(players), len(Category))),
            next_cards=np.zeros((len(players), len(DECK))),
        )

    @property
    def pots_won(self) -> Array:
        return np.array([pots.sum() for pots in self.pots])

    def add_pots(self, picks: Array, pots: Array, stakes: Array) -> None:
        """Add [player, deal] pots and [deal] stakes to the hands picked."""
        for seat, picked in enumerate(picks):
            size = len(self.pots[seat])
            self.pots[seat] += np.bincount(picked, pots[seat], size)
            self.stakes[seat] += np.bincount(picked, stakes, size)

    def add_deals(self, chips: Array) -> None:
        """Count wins and ties in [player, deal, …] chips, all 0 if illegal."""
        wins = np.array([np.count_nonzero(row == POT) for row in chips])
        self.wins += wins
        self.ties += [np.count_nonzero(row) for row in chips] - wins

    def add_categories(self, values: Array, weights: Array) -> None:
        self.categories += [count_categories(row, weights) for row in values]


def share_pots(values: Array) -> Array:
    """[player, …] values to chips won. A value of 0 voids the deal."""
    best = values == values.max(axis=0)
    best &= values.all(axis=0)
    chips: Array = best * SHARES.take(best.sum(axis=0, dtype=np.int8))
    return chips


def count_categories(values: Array, weights: Array) -> Array:
    """[category]: the weight of the values in it. Shapes must match."""
    by_value = np.bincount(values.ravel(), weights.ravel(), len(CATEGORY))
    return np.bincount(CATEGORY, by_value)
