"""Estimates for Omaha patterns, whose hands may be too many to list."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from poker.rules.equity.assignments import no_legal_deal
from poker.rules.equity.dealing import best_order, draw_deals
from poker.rules.equity.holdings import Boards, Holdings, indexes, live_cards
from poker.rules.equity.job import Job
from poker.rules.equity.pattern_hands import NumberedHands
from poker.rules.equity.sampling import Deals, Sampler, draw_cards
from poker.rules.equity.values import Array
from poker.rules.errors import RareDeal
from poker.rules.ranges import Range
from poker.rules.ranges.pattern_range import PatternRange

BATCH_SIZE = 5_000


class Pools:
    """Fresh random hands for each player, which stand in for their range.

    A `random` player has none. They are dealt last from what is left of
    the deck, which favours nobody and never clashes.
    """

    def __init__(self, job: Job) -> None:
        self.job = job
        self.sources = {
            seat: Holdings.of(hands)
            if isinstance(hands, Range)
            else NumberedHands(hands)
            for seat, hands in enumerate(job.ranges)
            if isinstance(hands, Range) or not hands.is_random
        }

    def draw(self, rng: np.random.Generator) -> list[Holdings]:
        return [self._pool(seat, rng) for seat in self.sources]

    def _pool(self, seat: int, rng: np.random.Generator) -> Holdings:
        if isinstance(source := self.sources[seat], Holdings):
            return source
        numbers = rng.integers(len(self.job.ranges[seat]), size=BATCH_SIZE)
        return source.holdings(np.sort(numbers))


def stand_ins(job: Job) -> list[Holdings]:
    """One hand for each player, for a tally that keeps nothing by hand."""
    return [Holdings.of_cards(np.arange(job.hole_size)[None])] * len(
        job.ranges
    )


def pool_order(job: Job) -> list[int]:
    """An order in which to deal the pools, or a refusal if none is found."""
    _refuse_too_few_of_a_rank(job)
    pools = Pools(job).draw(np.random.default_rng(0))
    fit, order = best_order(pools) if pools else (1, [])
    if not fit:
        raise RareDeal
    return order


def _refuse_too_few_of_a_rank(job: Job) -> None:
    seen = sum((each.known_cards for each in job.ranges), job.board + job.dead)
    left = live_cards(indexes(seen)).sum(axis=1)
    for rank, count in enumerate(left):
        needs = [
            each.fewest_of(rank) if isinstance(each, PatternRange) else 0
            for each in job.ranges
        ]
        if sum(needs) > count:
            raise no_legal_deal(job.names, np.flatnonzero(needs).tolist())


@dataclass(frozen=True)
class PatternSampler(Sampler):
    """A sampler that deals each batch from fresh pools."""

    @cached_property
    def pools(self) -> Pools:
        return Pools(self.job)

    def _deal(self) -> Deals:
        pools = self.pools.draw(self.rng)
        draw = draw_deals(pools, self.order, BATCH_SIZE, self.rng)
        deals = np.resize(self.rng.permutation(len(draw)), BATCH_SIZE)
        used = draw.used[deals]
        held = {
            seat: pools[place].cards[draw.rows[place][deals]]
            for place, seat in enumerate(self.pools.sources)
        }
        hands = [
            held[seat] if seat in held else self._random_hands(used)
            for seat in range(len(self.job.ranges))
        ]
        return self._valued(hands, self._boards(used), draw.chance)

    def _valued(
        self, hands: list[Array], boards: Boards, chance: float
    ) -> Deals:
        rows = np.arange(BATCH_SIZE)
        values = [
            boards.values_of_each(Holdings.of_cards(h), rows) for h in hands
        ]
        picks = np.zeros((len(hands), BATCH_SIZE), dtype=np.intp)
        weights = np.full(BATCH_SIZE, chance)
        return Deals(picks, boards, np.stack(values, axis=1), weights)

    def _random_hands(self, used: Array) -> Array:
        return draw_cards(self.job, self.job.hole_size, used, self.rng).T
