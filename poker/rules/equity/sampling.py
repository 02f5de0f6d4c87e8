"""An estimate from random deals, for jobs too long to count."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from poker.rules.equity.assignments import weights_of
from poker.rules.equity.dealing import draw_deals
from poker.rules.equity.game_values import values_of
from poker.rules.equity.holdings import (
    CARD_BITS,
    Boards,
    Holdings,
    indexes,
    live_cards,
)
from poker.rules.equity.job import Job
from poker.rules.equity.tally import POT, Tally, both_halves, share_pots
from poker.rules.equity.values import Array
from poker.rules.errors import RareDeal

BATCHES = 40
BATCH_SIZE = 25_000
MOST_CARD_DRAWS = 2_000  # At worst, one card in 52 is free.
STUDENT_T = 2.023  # For 95%, with BATCHES - 1 degrees of freedom.


class Deals(NamedTuple):
    """One batch of random deals."""

    picks: Array  # [player, deal]
    boards: Boards
    values: Array  # [half, player, deal]
    weights: Array


@dataclass(frozen=True)
class Sampler:
    job: Job
    players: Sequence[Holdings]
    order: Sequence[int]
    rng: np.random.Generator

    def estimate(self) -> Tally:
        tally = self._weighted()._sample()
        if not self.job.is_weighted:
            return tally
        # Counts ignore weights, so they need a sample that does too.
        even = replace(self, job=replace(self.job, breakdown=False))._sample()
        return replace(tally, wins=even.wins, ties=even.ties)

    def add_breakdown(self, counted: Tally) -> Tally:
        """Categories and next cards, for a count that left them out."""
        sample = self._weighted()._sample()
        return replace(
            counted,
            categories=sample.categories,
            next_cards=sample.next_cards,
            sampled=True,
        )

    def _weighted(self) -> "Sampler":
        if not self.job.is_weighted:
            return self
        return replace(self, players=list(map(_by_weight, self.players)))

    def _sample(self) -> Tally:
        tally = Tally.empty(self.players)
        pots = np.array([self._add_batch(tally) for _ in range(BATCHES)])
        margins = _margins(pots, tally.total)
        return replace(tally, margins=margins, sampled=True)

    def _add_batch(self, tally: Tally) -> Array:
        """Tally one batch, and return the pots that each player won in it."""
        picks, boards, values, weights = self._deal()
        halves = share_pots(values)
        chips = both_halves(halves)
        pots = chips * (weights / POT)
        tally.total += len(boards)
        tally.add_deals(chips)
        if self.job.is_weighted:
            tally.weigh_deals(chips, weights)
        tally.add_pots(picks, pots, weights)
        tally.add_halves(values, halves, weights)
        if self.job.breakdown:
            tally.add_categories(self.job, values, weights)
        if self.job.wants_next_cards:
            tally.next_cards += boards.by_next_card(pots)
        return np.asarray(pots.sum(axis=1))

    def _deal(self) -> Deals:
        draw = draw_deals(self.players, self.order, BATCH_SIZE, self.rng)
        deals = np.resize(self.rng.permutation(len(draw)), BATCH_SIZE)
        picks, boards = draw.picks[:, deals], self._boards(draw.used[deals])
        values = list(map(boards.values_of_each, self.players, picks))
        # A batch of many copies of a few survivors counts for little.
        weights = weights_of(self.players, picks) * draw.chance
        return Deals(picks, boards, np.stack(values, axis=1), weights)

    def _boards(self, used: Array) -> Boards:
        job = self.job
        drawn = draw_cards(job, job.to_come, used, self.rng)
        return Boards.of(indexes(job.board), drawn, values_of(job.game))


def _by_weight(hands: Holdings) -> Holdings:
    """A range whose heavy combinations are dealt more, and count for less.
    Light ones still turn up, for the deals in which the rest are blocked."""
    chances = 0.9 * hands.weights / hands.weights.sum() + 0.1 / len(hands)
    return replace(hands, chances=chances, weights=hands.weights / chances)


def draw_cards(
    job: Job, count: int, used: Array, rng: np.random.Generator
) -> Array:
    """[card, deal]: more cards for each deal, which join its `used` mask."""
    deck = np.flatnonzero(live_cards(indexes(job.board + job.gone)))
    drawn = np.empty((count, len(used)), dtype=np.intp)
    for cards in drawn:
        cards[:] = _draw_card(deck, used, rng)
        used |= CARD_BITS[cards]
    return drawn


def _draw_card(deck: Array, used: Array, rng: np.random.Generator) -> Array:
    """One more card for each deal. Redrawing is fair here, since every deal
    leaves the same number of cards."""
    cards, again = np.empty_like(used), np.arange(len(used))
    for _ in range(MOST_CARD_DRAWS):
        cards[again] = rng.choice(deck, len(again))
        again = again[CARD_BITS[cards[again]] & used[again] != 0]
        if not len(again):
            return cards
    raise RareDeal


def _margins(pots: Array, deals: int) -> Array:
    """The 95% margins of equity, from [batch, player] pots. Deals in a batch
    may share hole cards, so only whole batches are independent."""
    stakes = pots.sum(axis=1, keepdims=True)
    errors = pots - stakes * pots.sum(axis=0) / stakes.sum()
    spread = errors.std(axis=0, ddof=1) / stakes.mean()
    # Even a result that never varied may miss a case as rare as 3 in n.
    floor = 3 / deals
    margins: Array = np.maximum(STUDENT_T * spread / BATCHES**0.5, floor)
    return margins
