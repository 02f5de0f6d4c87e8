"""From the flop on: every assignment of hole cards on every run-out."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from poker.rules.deal_sizes import BOARD_SIZE
from poker.rules.equity.assignments import weights_of
from poker.rules.equity.game_values import values_of
from poker.rules.equity.holdings import (
    Boards,
    Holdings,
    batches,
    indexes,
    live_cards,
)
from poker.rules.equity.job import Job
from poker.rules.equity.tally import POT, Tally, both_halves, share_pots
from poker.rules.equity.values import Array
from poker.rules.games import Game


def all_run_outs(job: Job) -> Boards:
    return run_outs_of(indexes(job.board), indexes(job.gone), job.game)


def run_outs_of(board: Array, gone: Array, game: Game) -> Boards:
    live = np.flatnonzero(live_cards(np.append(board, gone)))
    drawn = live[_places(len(live), BOARD_SIZE - len(board))]
    return Boards.of(board, drawn, values_of(game))


@cache
def _places(cards: int, drawn: int) -> Array:
    """[place, choice]: every choice of `drawn` from this many cards."""
    return np.array(list(combinations(range(cards), drawn)), dtype=np.intp).T


def count_run_outs(
    job: Job, players: Sequence[Holdings], picks: Array
) -> Tally:
    boards = all_run_outs(job)
    values = [boards.values_of_all(hands) for hands in players]
    tally = Tally.empty(players)
    run_outs, is_weighted = comb(job.unseen, job.to_come), job.is_weighted
    for batch in batches(picks.shape[1], len(boards)):
        some = picks[:, batch]
        # [half, player, assignment, run-out]
        rows = zip(values, some, strict=True)
        held = np.stack([each.take(row, axis=1) for each, row in rows], axis=1)
        halves, weights = share_pots(held), weights_of(players, some)
        chips = both_halves(halves)
        pots = chips.sum(axis=2, dtype=np.int32) / POT * weights
        tally.total += len(weights) * run_outs
        tally.add_deals(chips)
        if is_weighted:
            tally.weigh_deals(chips, weights)
        tally.add_pots(some, pots, weights * run_outs)
        tally.add_halves(held, halves, weights[:, None])
        if job.breakdown:
            played = held[0].all(axis=0) * weights[:, None]
            tally.add_categories(job, held, played)
            tally.next_cards += boards.by_next_card(weights @ chips / POT)
    return tally
