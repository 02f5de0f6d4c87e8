"""From the flop on: every assignment of hole cards on every run-out."""

from collections.abc import Sequence
from math import comb

import numpy as np

from poker.rules.equity.assignments import weights_of
from poker.rules.equity.batches import batches
from poker.rules.equity.holdings import Boards, Holdings, indexes, live_cards
from poker.rules.equity.job import Job
from poker.rules.equity.tables import Array
from poker.rules.equity.tally import POT, Tally, count_categories, share_pots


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
    for batch in batches(picks.shape[1], len(boards)):
        some = picks[:, batch]
        held = np.array([v[row] for v, row in zip(values, some, strict=True)])
        _add(tally, job, boards, some, held, weights_of(players, some))
    return tally


def _add(
    tally: Tally,
    job: Job,
    boards: Boards,
    picks: Array,
    values: Array,
    weights: Array,
) -> None:
    """`values` is [player, assignment, run-out]."""
    chips = share_pots(values)
    run_outs = comb(job.unseen, job.to_come)
    tally.total += len(weights) * run_outs
    tally.add_deals(chips)
    pots = chips.sum(axis=2, dtype=np.int32) / POT * weights
    tally.add_pots(picks, pots, weights * run_outs)
    if job.breakdown:
        legal = values.all(axis=0) * weights[:, None]
        tally.categories += [count_categories(row, legal) for row in values]
        tally.next_cards += boards.by_next_card(weights @ chips / POT)
