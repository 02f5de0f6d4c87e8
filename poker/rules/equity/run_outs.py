"""From the flop on: every assignment of hole cards on every run-out."""

from collections.abc import Sequence
from math import comb

import numpy as np

from poker.rules.equity.assignments import weights_of
from poker.rules.equity.holdings import (
    Boards,
    Holdings,
    batches,
    indexes,
    live_cards,
)
from poker.rules.equity.job import Job
from poker.rules.equity.tally import POT, Tally, share_pots
from poker.rules.equity.values import Array


def all_run_outs(job: Job) -> Boards:
    live = np.flatnonzero(live_cards(indexes(job.board + job.dead)))
    places = [
        np.empty((0, 1), dtype=np.intp),
        np.arange(len(live))[None],
        np.array(np.triu_indices(len(live), k=1)),
    ]
    return Boards.of(indexes(job.board), live[places[job.to_come]])


def count_run_outs(
    job: Job, players: Sequence[Holdings], picks: Array
) -> Tally:
    boards = all_run_outs(job)
    values = [boards.values_of_all(hands) for hands in players]
    tally = Tally.empty(players)
    run_outs = comb(job.unseen, job.to_come)
    for batch in batches(picks.shape[1], len(boards)):
        some = picks[:, batch]
        # [player, assignment, run-out]
        held = np.array([v[row] for v, row in zip(values, some, strict=True)])
        chips, weights = share_pots(held), weights_of(players, some)
        pots = chips.sum(axis=2, dtype=np.int32) / POT * weights
        tally.total += len(weights) * run_outs
        tally.add_deals(chips)
        tally.add_pots(some, pots, weights * run_outs)
        if job.breakdown:
            tally.add_categories(held, held.all(axis=0) * weights[:, None])
            tally.next_cards += boards.by_next_card(weights @ chips / POT)
    return tally
