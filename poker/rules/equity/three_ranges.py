"""Three ranges from the flop on, with a bit for each run-out.

A hand wins the run-outs on which it beats both opponents. So each pair of
hands is compared once, and three hands then cost an AND and a count of bits.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple, Self

import numpy as np

from poker.rules.equity.assignments import narrowest_first
from poker.rules.equity.holdings import Holdings, batches
from poker.rules.equity.job import Job
from poker.rules.equity.run_outs import all_run_outs
from poker.rules.equity.tally import Tally
from poker.rules.equity.values import Array

WORD = 64  # Bits.
PAIRS_AT_ONCE = 8_000
UNBEATABLE = np.iinfo(np.int16).max
# [outcome, player]: who shares the pot, narrowest range first.
WINNERS = np.array([
    [1, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 1], [0, 1, 1], [1, 1, 1],
    [0, 0, 1],
])  # fmt: skip
SHARES = WINNERS / WINNERS.sum(axis=1, keepdims=True)
# [2, player, outcome]: whether it is a win, and whether it is a tie.
RESULTS = np.array([SHARES == 1, WINNERS > SHARES]).swapaxes(1, 2)


class Side(NamedTuple):
    """Some hands of one range."""

    masks: Array
    weights: Array
    values: Array  # [hand, run-out], in whole words; 0 if it cannot come.

    def only(self, some: slice) -> "Side":
        return Side(*(part[some] for part in self))


class Duels(NamedTuple):
    """Each of our hands against each of theirs. Bits are run-outs."""

    fits: Array  # [ours, theirs]
    wins: Array  # [ours, word, theirs]
    ties: Array

    @classmethod
    def of(cls, us: Side, them: Side) -> Self:
        fits = us.masks[:, None] & them.masks == 0
        theirs = np.where(them.values > 0, them.values, UNBEATABLE)
        wins = np.array([_words(ours > theirs) for ours in us.values])
        ties = np.array([_words(ours == theirs) for ours in us.values])
        return cls(fits, wins * fits[:, None], ties * fits[:, None])


def _words(bits: Array) -> Array:
    """[hand, run-out] booleans as [word, hand]."""
    return np.packbits(bits).view(np.uint64).reshape(len(bits), -1).T


def can_be_dealt(players: Sequence[Holdings]) -> bool:
    first, second, third = players
    fits = first.fits_with(second.masks).astype(np.float32)
    both = fits @ second.fits_with(third.masks).astype(np.float32)
    return bool((both * first.fits_with(third.masks)).any())


def count_three_ranges(job: Job, players: Sequence[Holdings]) -> Tally:
    seats, tally = narrowest_first(players), Tally.empty(players)
    deals, by_hand = _count(job, *_sides(job, [players[n] for n in seats]))
    tally.total = int(deals.sum())
    tally.wins[seats], tally.ties[seats] = RESULTS @ deals
    tally.weighed[:, seats] = RESULTS @ by_hand[0].sum(axis=1)
    for seat, shares, weights in zip(seats, SHARES.T, by_hand, strict=True):
        tally.pots[seat] = shares @ weights
        tally.stakes[seat] = weights.sum(axis=0)
    return tally


def _sides(job: Job, players: Sequence[Holdings]) -> list[Side]:
    boards = all_run_outs(job)
    spare = (0, 0), (0, -len(boards) % WORD)
    return [
        Side(p.masks, p.weights, np.pad(boards.values_of_all(p)[0], spare))
        for p in players
    ]


def _count(job: Job, *sides: Side) -> tuple[Array, list[Array]]:
    """[outcome] deals, and for each side their weight by [outcome, hand]."""
    a, whole, c = sides
    deals = np.zeros(len(WINNERS), dtype=np.int64)
    by_hand = [np.zeros((len(WINNERS), len(side.masks))) for side in sides]
    a_c, run_outs = Duels.of(a, c), comb(job.unseen, job.to_come)
    for some in batches(len(whole.masks), len(c.masks), PAIRS_AT_ONCE):
        b = whole.only(some)
        three = Threesomes(a, b, c, a_c, run_outs)
        ones_and_weights = np.array([np.ones(len(b.masks)), b.weights])
        for hand, weight in enumerate(a.weights):
            counts = three.outcomes(hand)
            dealt, of_c = (ones_and_weights @ counts).swapaxes(0, 1)
            deals += dealt.sum(axis=1).astype(np.int64)
            of_b = counts @ c.weights * b.weights * weight
            by_hand[0][:, hand] += of_b.sum(axis=1)
            by_hand[1][:, some] += of_b
            by_hand[2] += of_c * c.weights * weight
    return deals, by_hand


class Threesomes:
    """Hands of three ranges, a, b and c, compared two by two."""

    def __init__(
        self, a: Side, b: Side, c: Side, a_c: Duels, run_outs: int
    ) -> None:
        self.a_b, self.a_c, self.b_c = Duels.of(a, b), a_c, Duels.of(b, c)
        self.b_beats_a, self.run_outs = Duels.of(b, a).wins, run_outs
        # Few pairs ever tie, so those that do are listed.
        self.level = np.nonzero(self.b_c.ties.any(axis=1))
        self.b_ties_c = self.b_c.ties[self.level[0], :, self.level[1]].T

    def outcomes(self, hand: int) -> Array:
        """[outcome, b, c]: the run-outs with each, when a holds this hand."""
        beats_b, ties_b = self.a_b.wins[hand], self.a_b.ties[hand]
        beats_c, ties_c = self.a_c.wins[hand], self.a_c.ties[hand]
        loses = self.b_beats_a[:, :, hand]
        legal = self.b_c.fits & self.a_c.fits[hand]
        legal &= self.a_b.fits[hand, :, None]
        counts = np.zeros((len(WINNERS), *legal.shape), dtype=np.uint16)
        counts[0] = _in_both(beats_b, beats_c)
        can_win = loses.any(axis=1)
        counts[1, can_win] = _ones(
            loses[can_win, :, None] & self.b_c.wins[can_win], axis=1
        )
        counts[2] = _in_both(ties_b, beats_c)
        counts[3] = _in_both(ties_c, beats_b).T
        counts[4][self.level] = _ones(
            loses.T[:, self.level[0]] & self.b_ties_c
        )
        counts[5] = _in_both(ties_b, ties_c)
        counts[6] = self.run_outs - counts.sum(axis=0, dtype=np.uint16)
        return np.asarray(counts * legal, dtype=np.float64)


def _in_both(rows: Array, columns: Array) -> Array:
    """Two [word, hand] arrays to [row, column]: the bits that they share."""
    counts = np.zeros((rows.shape[1], columns.shape[1]), dtype=np.uint16)
    some = np.flatnonzero(rows.any(axis=0))
    counts[some] = _ones(rows.take(some, 1)[:, :, None] & columns[:, None])
    return counts


def _ones(words: Array, axis: int = 0) -> Array:
    return np.asarray(np.bitwise_count(words).sum(axis, dtype=np.uint16))
