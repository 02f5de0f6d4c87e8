"""Known hands before the flop, counted by classes of boards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from poker.rules.equity.assignments import weights_of
from poker.rules.equity.board_classes import suit_states, ways_to_draw
from poker.rules.equity.game_values import LOW, values_of
from poker.rules.equity.holdings import (
    CARD_RANKS,
    CARD_SUITS,
    Holdings,
    by_suit,
    indexes,
    live_cards,
)
from poker.rules.equity.job import Job
from poker.rules.equity.tally import (
    POT,
    Tally,
    both_halves,
    count_categories,
    count_halves,
    share_pots,
)
from poker.rules.equity.values import SUITS, Array
from poker.rules.games import Game


@dataclass(frozen=True)
class Matchups:
    """Assignments of hole cards, less those that only rename the suits."""

    picks: Array  # [player, assignment]
    distinct: Array  # [matchup, player, hole card]
    matchup_of: Array  # [assignment]


def find_matchups(
    job: Job, players: Sequence[Holdings], picks: Array
) -> Matchups:
    held = [each.cards[row] for each, row in zip(players, picks, strict=True)]
    cards = np.stack(held, axis=1)
    if len(cards) == 1:
        return Matchups(picks, cards, np.zeros(1, dtype=np.intp))
    _, first, matchup_of = np.unique(
        _suit_blind_keys(cards, indexes(job.gone)),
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
    wins, ties, pots, high, low, *categories = counts.T
    weights = weights_of(players, matchups.picks)
    repeats, boards = np.bincount(matchups.matchup_of), comb(job.unseen, 5)
    tally = Tally.empty(players)
    tally.total = len(weights) * boards
    tally.wins, tally.ties = wins @ repeats, ties @ repeats
    pots = pots[:, matchups.matchup_of] * weights
    tally.add_pots(matchups.picks, pots, weights * boards)
    matchup_weights = np.bincount(matchups.matchup_of, weights)
    tally.weighed = np.array([wins, ties]) @ matchup_weights
    tally.halves = np.array([high, low]) @ matchup_weights
    if job.breakdown:
        tally.categories = (np.array(categories) @ matchup_weights).T
    return tally


def _count_matchup(job: Job, cards: Array) -> Array:
    """[player, figure]: wins, ties, pots, halves, and categories if wanted."""
    values, sizes = board_classes(cards, indexes(job.gone), job.game)
    outcomes, boards = distinct_outcomes(values, sizes)
    halves = share_pots(outcomes)
    chips = both_halves(halves)
    parts = chips == POT, (chips > 0) & (chips < POT), chips / POT
    figures = [part @ boards for part in parts]
    figures += list(count_halves(outcomes, halves, boards))
    if job.breakdown:
        kinds = values_of(job.game).categories
        counts = [count_categories(row, sizes, kinds) for row in values[0]]
        figures.append(np.array(counts))
    return np.column_stack(figures)


def board_classes(
    cards: Array, dead: Array, game: Game
) -> tuple[Array, Array]:
    """Values, [half, player, class], and the boards in each class."""
    hands, gone = Holdings.of_cards(cards), np.append(cards, dead)
    plain = values_of(game).plain.take(hands.pair_ranks, axis=1).max(axis=1)
    values, sizes = [plain], [ways_to_draw(live_cards(gone).sum(axis=1), 5)]
    for rank_sets, flushes, ways in _flush_classes(hands, gone, game):
        best = np.maximum(plain.take(rank_sets, axis=2), flushes[:, :, None])
        values.append(best.reshape(*plain.shape[:2], -1))
        sizes.append(ways[None].repeat(len(rank_sets), axis=0).ravel())
        # These boards leave the class that ignores their suits.
        sizes[0] -= np.bincount(rank_sets.ravel(), sizes[-1], len(sizes[0]))
    return np.dstack(values), np.concatenate(sizes, dtype=np.float64)


def _flush_classes(
    hands: Holdings, gone: Array, game: Game
) -> Iterator[tuple[Array, Array, Array]]:
    """For each suit and length of it that gives somebody a flush: rank sets
    [choice, rest], flushes [player, choice] and ways to draw each rest."""
    pairs = by_suit(hands.pair_masks.ravel()).T.reshape(SUITS, -1, len(hands))
    longest = np.bitwise_count(pairs).max(axis=(1, 2)).tolist()
    states = suit_states(indexes([]), gone)
    off_suit = np.array([state.off_suit for state in states]).T
    ways = [ways_to_draw(off_suit, rest) for rest in range(3)]
    for suit, state in enumerate(states):
        if longest[suit] not in game.hole_cards_played:
            continue
        for boards in state.boards(shortest=5 - longest[suit]):
            held = pairs[suit, :, :, None]
            flushes = values_of(game).flushes(held, boards.masks).max(axis=0)
            yield boards.rank_sets, flushes, ways[boards.rest][:, suit]


def distinct_outcomes(values: Array, sizes: Array) -> tuple[Array, Array]:
    """Classes merged where the same players win the same halves: the values
    of one from each group, and the boards in the whole group."""
    seats = np.arange(values.shape[1], dtype=np.int16)[:, None]
    best = values.max(axis=1, keepdims=True)
    keys, *lows = ((values == best) << seats).sum(axis=1, dtype=np.int16)
    keys = keys.astype(np.intp)
    for winners in lows:
        keys |= (winners * (best[-1, 0] >= LOW)).astype(np.intp) << len(seats)
    boards = np.bincount(keys, sizes)
    examples = np.empty(len(boards), dtype=np.intp)
    examples[keys] = np.arange(len(keys))
    found = np.flatnonzero(boards > 0)
    # A class with no boards may have a value of 0, which would void it.
    return values.take(examples[found], axis=2) + 1, boards[found]
