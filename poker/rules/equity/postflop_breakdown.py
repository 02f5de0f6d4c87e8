"""Categories and next cards for two ranges, from the flop on."""

import numpy as np

from poker.rules.equity.holdings import Holdings, batches
from poker.rules.equity.job import Job
from poker.rules.equity.run_outs import all_run_outs
from poker.rules.equity.tally import Tally, count_categories
from poker.rules.equity.values import CATEGORY, Array

Side = tuple[Holdings, Array]  # With its values, [combination, run-out].


def break_down_postflop(
    tally: Tally, job: Job, first: Holdings, second: Holdings
) -> None:
    boards = all_run_outs(job)
    (ours,), (theirs,) = map(boards.values_of_all, (first, second))
    legal, kinds = first.fits_with(second.masks), boards.values.categories
    played, lead = np.empty((2, len(boards)))
    for some in batches(len(boards), max(len(first), len(second))):
        one, other = (first, ours[:, some]), (second, theirs[:, some])
        stakes = _stakes(one, other, legal)
        played[some] = stakes.sum(axis=0)
        tally.categories += [
            count_categories(one[1], stakes, kinds),
            count_categories(other[1], _stakes(other, one, legal.T), kinds),
        ]
        lead[some] = _lead_of_all_pairs(one, other)
    lead -= _lead_of_clashes((first, ours), (second, theirs), ~legal)
    pots = np.array([played + lead, played - lead]) / 2
    tally.next_cards = boards.by_next_card(pots.clip(0, played))


def _weights(side: Side) -> Array:
    """[combination, run-out] weights; 0 where the two share a card."""
    hands, values = side
    weights: Array = (values > 0) * hands.weights[:, None]
    return weights


def _stakes(ours: Side, theirs: Side, legal: Array) -> Array:
    """[our combination, run-out]: the weight of its legal deals."""
    stakes, opposed = _weights(ours), _weights(theirs)
    for some in batches(*legal.shape):
        stakes[some] *= legal[some].astype(np.float64) @ opposed
    return stakes


def _lead_of_all_pairs(ours: Side, theirs: Side) -> Array:
    """[run-out]: weight won less weight lost, even by pairs that share a
    card. A running total of their weight by value spares comparing pairs."""
    present = np.zeros(len(CATEGORY), dtype=bool)
    present[ours[1]] = present[theirs[1]] = True
    width, levels = int(present.sum()), present.cumsum() - 1
    rows = np.arange(ours[1].shape[1]) * width
    cells = (levels[theirs[1]] + rows).ravel()
    equal = np.bincount(cells, _weights(theirs).ravel(), len(rows) * width)
    up_to = equal.reshape(-1, width).cumsum(axis=1)
    cells = levels[ours[1]] + rows
    below_less_above = 2 * up_to.take(cells) - equal[cells] - up_to[:, -1]
    return np.asarray((below_less_above * _weights(ours)).sum(axis=0))


def _lead_of_clashes(ours: Side, theirs: Side, clash: Array) -> Array:
    """[run-out]: the part of that lead from pairs that share a card."""
    clashes = np.argwhere(clash)
    lead = np.zeros(ours[1].shape[1])
    for some in batches(len(clashes), len(lead)):
        left, right = clashes[some].T
        one, other = ours[1][left], theirs[1][right]
        signs = np.sign(one - other) * (np.minimum(one, other) > 0)
        lead += ours[0].weights[left] * theirs[0].weights[right] @ signs
    return lead
