"""What every way of counting produces, and how pots are shared."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Self

import numpy as np

from poker.rules.equity.game_values import LOW, values_of
from poker.rules.equity.holdings import DECK, Holdings
from poker.rules.equity.job import Job
from poker.rules.equity.values import Array
from poker.rules.strength import Category

POT = 5040  # Chips: any 1 to 9 winners can share a half of it evenly.
SHARES = np.array([0, *(POT // n for n in range(1, 10))], dtype=np.int16)


@dataclass
class Tally:
    """A job's running totals. Deals count whole, and the rest by weight."""

    total: int
    wins: Array  # [player]
    ties: Array  # [player]
    weighed: Array  # [2, player]: wins and ties by weight, if weights differ.
    pots: list[Array]  # [player][combination]: pots won holding it.
    stakes: list[Array]  # [player][combination]: pots played holding it.
    categories: Array  # [player, category]
    next_cards: Array  # [player, card]: pots won when that card comes.
    halves: Array  # [2, player]: high halves and low halves won, in hi-lo.
    margins: Array | None = None  # [player]: of equity, in an estimate.
    sampled: bool = False  # Whether categories and next cards are.

    @classmethod
    def empty(cls, players: Sequence[Holdings]) -> Self:
        return cls(
            total=0,
            wins=np.zeros(len(players), dtype=np.int64),
            ties=np.zeros(len(players), dtype=np.int64),
            weighed=np.zeros((2, len(players))),
            pots=[np.zeros(len(hands)) for hands in players],
            stakes=[np.zeros(len(hands)) for hands in players],
            categories=np.zeros((len(players), len(Category))),
            next_cards=np.zeros((len(players), len(DECK))),
            halves=np.zeros((2, len(players))),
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

    def weigh_deals(self, chips: Array, weights: Array) -> None:
        """Add wins and ties by their [deal] weights."""
        rows = chips.reshape(len(chips), len(weights), -1)
        wins = np.count_nonzero(rows == POT, axis=2) @ weights
        self.weighed += wins, np.count_nonzero(rows, axis=2) @ weights - wins

    def add_halves(self, values: Array, chips: Array, weights: Array) -> None:
        if len(values) > 1:
            self.halves += count_halves(values, chips, weights)

    def add_categories(self, job: Job, values: Array, weights: Array) -> None:
        categories = values_of(job.game).categories
        self.categories += [
            count_categories(row, weights, categories) for row in values[0]
        ]


def share_pots(values: Array) -> Array:
    """[half, player, …] values to chips won. A value of 0 voids the deal."""
    best = values == values.max(axis=1, keepdims=True)
    best &= values[0].all(axis=0)
    sharers = best.sum(axis=1, dtype=np.int8, keepdims=True)
    chips: Array = best * (SHARES // len(values)).take(sharers)
    return chips


def both_halves(chips: Array) -> Array:
    """[half, player, …] chips as [player, …] chips."""
    return np.asarray(reduce(np.add, chips))


def count_halves(values: Array, chips: Array, weights: Array) -> Array:
    """[2, player]: the high halves won, and the halves won by a low."""
    won = np.array([chips[0], chips[-1] * (values[-1] >= LOW)]) * weights
    pots = won.reshape(*won.shape[:2], -1).sum(axis=2) / POT
    return np.asarray(pots * len(chips))


def count_categories(
    values: Array, weights: Array, categories: Array
) -> Array:
    """[category]: the weight of the values in it. Shapes must match."""
    by_value = np.bincount(values.ravel(), weights.ravel(), len(categories))
    return np.bincount(categories, by_value)
