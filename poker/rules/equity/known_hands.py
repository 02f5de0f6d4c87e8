"""Known hands before the flop, counted by classes of boards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from poker.rules.equity.assignments import weights_of
from poker.rules.equity.board_classes import suit_states, ways_to_draw
from poker.rules.equity.holdings import (
    CARD_BITS,
    CARD_KEYS,
    CARD_RANKS,
    CARD_SUITS,
    Holdings,
    by_suit,
    indexes,
    live_cards,
)
from poker.rules.equity.job import Job
from poker.rules.equity.tally import Tally, count_categories
from poker.rules.equity.values import FLUSH, PLAIN, SUITS, Array, rank_set_ids


@dataclass(frozen=True)
class Matchups:
    """Assignments of hole cards, less those that only rename the suits."""

    picks: Array  # [player, assignment]
    distinct: Array  # [matchup, player, 2] cards.
    matchup_of: Array  # [assignment]


def find_matchups(
    job: Job, players: Sequence[Holdings], picks: Array
) -> Matchups:
    held = [each.cards[row] for each, row in zip(players, picks, strict=True)]
    cards = np.stack(held, axis=1)
    if len(cards) == 1:
        return Matchups(picks, cards, np.zeros(1, dtype=np.intp))
    _, first, matchup_of = np.unique(
        _suit_blind_keys(cards, indexes(job.dead)),
        return_index=True,
        return_inverse=True,
    )
    return Matchups(picks, cards[first], matchup_of)


def _suit_blind_keys(cards: Array, dead: Array) -> Array:
    """Who holds each rank of each suit, a digit a rank, suits in any order."""
    digits = np.eye(SUITS, dtype=np.int64)[CARD_SUITS]
    digits *= 16 ** CARD_RANKS[:, None]
    suits = 15 * digits[dead].sum(axis=0)
    for seat in range(cards.shape[1]):
        suits = suits + (seat + 1) * digits[cards[:, seat]].sum(axis=1)
    keys: Array = np.sort(suits).view(f"V{8 * SUITS}").ravel()
    return keys


def count_matchups(
    job: Job, players: Sequence[Holdings], matchups: Matchups
) -> Tally:
    counts = np.array(
        [_count_matchup(job, cards) for cards in matchups.distinct]
    )
    wins, ties, pots, *categories = counts.T
    weights = weights_of(players, matchups.picks)
    repeats, boards = np.bincount(matchups.matchup_of), comb(job.unseen, 5)
    tally = Tally.empty(players)
    tally.total = len(weights) * boards
    tally.wins, tally.ties = wins @ repeats, ties @ repeats
    pots = pots[:, matchups.matchup_of] * weights
    tally.add_pots(matchups.picks, pots, weights * boards)
    if job.breakdown:
        matchup_weights = np.bincount(matchups.matchup_of, weights)
        tally.categories = (np.array(categories) @ matchup_weights).T
    return tally


def _count_matchup(job: Job, cards: Array) -> Array:
    """[player, figure]: wins, ties, pots, and the categories if wanted."""
    values, boards = _board_classes(cards, indexes(job.dead))
    figures = _outcomes(values, boards)
    if job.breakdown:
        figures.append(np.array([count_categories(v, boards) for v in values]))
    return np.column_stack(figures)


def _board_classes(cards: Array, dead: Array) -> tuple[Array, Array]:
    """Values, [player, class], and the number of boards in each class."""
    gone = np.append(cards, dead)
    plain = PLAIN[rank_set_ids(CARD_KEYS[cards].sum(axis=1), 2)]
    values, sizes = [plain], [ways_to_draw(live_cards(gone).sum(axis=1), 5)]
    for rank_sets, flushes, ways in _flush_classes(cards, gone):
        best = np.maximum(plain.take(rank_sets, axis=1), flushes[:, :, None])
        values.append(best.reshape(len(cards), -1))
        sizes.append(ways[None].repeat(len(rank_sets), axis=0).ravel())
        # These boards leave the class that ignores their suits.
        sizes[0] -= np.bincount(rank_sets.ravel(), sizes[-1], len(sizes[0]))
    return np.hstack(values), np.concatenate(sizes, dtype=np.float64)


def _flush_classes(
    cards: Array, gone: Array
) -> Iterator[tuple[Array, Array, Array]]:
    """For each suit and length of it that gives somebody a flush: rank sets
    [choice, rest], flushes [player, choice] and ways to draw each rest."""
    held = by_suit(CARD_BITS[cards].sum(axis=1)).T
    longest = np.bitwise_count(held).max(axis=1).tolist()
    states = suit_states(indexes([]), gone)
    off_suit = np.array([state.off_suit for state in states]).T
    ways = [ways_to_draw(off_suit, rest) for rest in range(3)]
    for suit, state in enumerate(states):
        for boards in state.boards(shortest=5 - longest[suit]):
            flushes = FLUSH.take(held[suit, :, None] | boards.masks)
            yield boards.rank_sets, flushes, ways[boards.rest][:, suit]


def _outcomes(values: Array, boards: Array) -> list[Array]:
    """Each player's wins, ties and pots, from the boards that each set of
    winners takes."""
    seats = np.arange(len(values), dtype=np.int16)[:, None]
    winners = ((values == values.max(axis=0)) << seats).sum(0, dtype=np.int16)
    taken = np.bincount(winners, boards, 1 << len(values))[1:]
    among = np.arange(1, len(taken) + 1) >> seats & 1
    sharers = among.sum(axis=0)
    alone = taken * (sharers == 1)
    return [among @ alone, among @ (taken - alone), among @ (taken / sharers)]
