"""Two ranges: every combination of one against every one of the other."""

from math import comb

import numpy as np

from poker.rules.equity.holdings import Holdings, batches, indexes
from poker.rules.equity.job import Job
from poker.rules.equity.pair_wins import WinCounter, look_up_wins
from poker.rules.equity.postflop_breakdown import break_down_postflop
from poker.rules.equity.preflop_breakdown import break_down_preflop
from poker.rules.equity.tally import Tally
from poker.rules.equity.values import Array


def count_ranges(job: Job, first: Holdings, second: Holdings) -> Tally:
    wins = look_up_wins
    if job.board or job.gone:
        wins = WinCounter(indexes(job.board), indexes(job.gone), job.game).wins
    won, lost = wins(first, second), wins(second, first).T
    tally = _tally(job, first, second, won, lost)
    if job.breakdown:
        break_down = break_down_postflop if job.board else break_down_preflop
        break_down(tally, job, first, second)
    return tally


def _tally(
    job: Job, first: Holdings, second: Holdings, won: Array, lost: Array
) -> Tally:
    """A tally from the run-outs that the first player wins and loses."""
    legal = first.fits_with(second.masks)
    won *= legal
    lost *= legal
    run_outs = comb(job.unseen, job.to_come)
    tally = Tally.empty([first, second])
    tally.total = int(np.count_nonzero(legal)) * run_outs
    tally.wins[:] = won.sum(dtype=np.int64), lost.sum(dtype=np.int64)
    tally.ties[:] = tally.total - tally.wins.sum()
    for some in batches(len(first), len(second)):
        weights = np.outer(first.weights[some], second.weights) * legal[some]
        lead = weights * (won[some] - lost[some])
        _add_pots(tally, some, weights * run_outs, lead)
    if job.is_weighted:
        _weigh_deals(tally, first.weights, second.weights, won, lost)
    return tally


def _weigh_deals(
    tally: Tally, ours: Array, theirs: Array, won: Array, lost: Array
) -> None:
    tally.weighed[0] = [
        np.einsum("a,ab,b->", ours, each, theirs) for each in (won, lost)
    ]
    tally.weighed[1] = tally.stakes[0].sum() - tally.weighed[0].sum()


def _add_pots(tally: Tally, rows: slice, stakes: Array, lead: Array) -> None:
    """Credit each player with half the stakes, and half of their lead."""
    tally.stakes[0][rows] = stakes.sum(axis=1)
    tally.stakes[1] += stakes.sum(axis=0)
    tally.pots[0][rows] = (stakes + lead).sum(axis=1) / 2
    tally.pots[1] += (stakes - lead).sum(axis=0) / 2
