"""An estimate from random deals, for jobs too long to count."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from poker.rules.equity.assignments import draw_assignments, weights_of
from poker.rules.equity.holdings import (
    CARD_BITS,
    Boards,
    Holdings,
    indexes,
    live_cards,
)
from poker.rules.equity.job import Job
from poker.rules.equity.tables import Array
from poker.rules.equity.tally import POT, Tally, count_categories, share_pots

BATCHES = 40
BATCH_SIZE = 25_000
STUDENT_T = 2.023  # For 95%, with BATCHES - 1 degrees of freedom.


def estimate(
    job: Job, players: Sequence[Holdings], rng: np.random.Generator
) -> tuple[Tally, Array]:
    """A tally of samples, and the margin of each player's equity."""
    if not job.is_weighted:
        return _sample(job, players, rng)
    tally, margins = _sample(job, list(map(_by_weight, players)), rng)
    # Counts ignore weights, so they need a sample that does too.
    even, _ = _sample(replace(job, breakdown=False), players, rng)
    return replace(tally, wins=even.wins, ties=even.ties), margins


def _by_weight(hands: Holdings) -> Holdings:
    """Heavy combinations are dealt more often, and count for less each time.
    Light ones still turn up, for the deals in which the rest are blocked."""
    chances = 0.9 * hands.weights / hands.weights.sum() + 0.1 / len(hands)
    return replace(hands, chances=chances, weights=hands.weights / chances)


def _sample(
    job: Job, players: Sequence[Holdings], rng: np.random.Generator
) -> tuple[Tally, Array]:
    tally = Tally.empty(players)
    pots = [_add_batch(tally, job, players, rng) for _ in range(BATCHES)]
    return tally, _margins(np.array(pots))


def _add_batch(
    tally: Tally,
    job: Job,
    players: Sequence[Holdings],
    rng: np.random.Generator,
) -> Array:
    """Returns the pots that each player won in this batch."""
    picks, boards = _deal(job, players, rng)
    values = np.array(list(map(boards.values_of_each, players, picks)))
    chips, weights = share_pots(values), weights_of(players, picks)
    pots: Array = chips * (weights / POT)
    tally.total += len(boards)
    tally.add_deals(chips)
    tally.add_pots(picks, pots, weights)
    if job.breakdown:
        tally.categories += [count_categories(row, weights) for row in values]
    if job.wants_next_cards:
        tally.next_cards += boards.by_next_card(pots)
    return np.asarray(pots.sum(axis=1))


def _deal(
    job: Job, players: Sequence[Holdings], rng: np.random.Generator
) -> tuple[Array, Boards]:
    seating = draw_assignments(players, job.names, BATCH_SIZE, rng)
    deals = np.resize(rng.permutation(len(seating.used)), BATCH_SIZE)
    used = seating.used[deals]
    deck = np.flatnonzero(live_cards(indexes(job.board + job.dead)))
    drawn = np.empty((job.to_come, BATCH_SIZE), dtype=np.intp)
    for cards in drawn:
        cards[:] = _draw_card(deck, used, rng)
        used |= CARD_BITS[cards]
    return seating.picks[:, deals], Boards.of(indexes(job.board), drawn)


def _draw_card(deck: Array, used: Array, rng: np.random.Generator) -> Array:
    """One more card for each deal. Redrawing is fair here, since every deal
    leaves the same number of cards."""
    cards = rng.choice(deck, len(used))
    again = np.flatnonzero(CARD_BITS[cards] & used)
    while len(again):
        cards[again] = rng.choice(deck, len(again))
        again = again[CARD_BITS[cards[again]] & used[again] != 0]
    return cards


def _margins(pots: Array) -> Array:
    """From [batch, player] pots. Deals in a batch may share hole cards, so
    only whole batches are independent."""
    stakes = pots.sum(axis=1, keepdims=True)
    errors = pots - stakes * pots.sum(axis=0) / stakes.sum()
    spread = errors.std(axis=0, ddof=1) / stakes.mean()
    # Even a result that never varied may miss a case as rare as 3 in n.
    floor = 3 / (BATCHES * BATCH_SIZE)
    margins: Array = np.maximum(STUDENT_T * spread / BATCHES**0.5, floor)
    return margins
