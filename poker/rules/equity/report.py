"""A tally of arrays, turned into an `EquityResult`."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cardsite.cards import FULL_DECK, Card
from poker.rules.deal_sizes import HOLE_SIZE
from poker.rules.equity.holdings import DECK, Holdings
from poker.rules.equity.job import Job
from poker.rules.equity.outs import find_outs
from poker.rules.equity.result import (
    Breakdown,
    EquityResult,
    HandEquity,
    PlayerEquity,
)
from poker.rules.equity.tally import Tally
from poker.rules.equity.values import Array
from poker.rules.ranges import GRID
from poker.rules.ranges.starting_hands import COMBO_NAMES
from poker.rules.strength import Category


def _grid_cells() -> Array:
    """[higher card, lower card]: the place of their starting hand."""
    cells = np.zeros((len(DECK), len(DECK)), dtype=np.intp)
    for place, hand in enumerate(GRID):
        cells[*zip(*hand.combos, strict=True)] = place
    return cells


GRID_CELLS = _grid_cells()


def build_result(
    job: Job, players: Sequence[Holdings], tally: Tally
) -> EquityResult:
    margins = tally.margins
    breakdowns = _breakdowns(job, players, tally) if job.breakdown else None
    win_rates, tie_rates = _rates(job, tally)
    results = [
        PlayerEquity(
            equity=equity,
            wins=int(tally.wins[seat]),
            ties=int(tally.ties[seat]),
            win_rate=float(win_rates[seat]),
            tie_rate=float(tie_rates[seat]),
            margin=0.0 if margins is None else float(margins[seat]),
            combinations=len(job.ranges[seat]),
            breakdown=breakdowns[seat] if breakdowns else None,
            notes=job.ranges[seat].notes,
            **_halves(tally, seat) if job.game.has_low else {},
        )
        for seat, equity in enumerate(_fractions(tally.pots_won))
    ]
    return EquityResult(margins is None, tally.total, results)


def _rates(job: Job, tally: Tally) -> Array:
    """[2, player]: how often each wins and ties, by weight."""
    if job.is_weighted:
        return np.asarray((tally.weighed / tally.pots_won.sum()).clip(0, 1))
    return np.asarray(np.array([tally.wins, tally.ties]) / tally.total)


def _halves(tally: Tally, seat: int) -> dict[str, Any]:
    high, low = (tally.halves[:, seat] / tally.pots_won.sum()).clip(0, 1)
    scoops = int(tally.wins[seat])
    return {"scoops": scoops, "high": float(high), "low": float(low)}


def _fractions(amounts: Array) -> list[float]:
    return list((amounts.clip(0) / amounts.clip(0).sum()).tolist())


def _breakdowns(
    job: Job, players: Sequence[Holdings], tally: Tally
) -> list[Breakdown]:
    after = _next_cards(tally)
    categories = [_fractions(row) for row in tally.categories]
    outs = find_outs(job, _fractions(tally.pots_won), after)
    return [
        Breakdown(
            _starting_hands(hands, tally.pots[seat], tally.stakes[seat]),
            dict(zip(Category, categories[seat], strict=True)),
            {card: equities[seat] for card, equities in after.items()},
            *outs[seat],
            exact=not tally.sampled,
            distribution=_distribution(job, hands, tally, seat),
        )
        for seat, hands in enumerate(players)
    ]


def _next_cards(tally: Tally) -> dict[Card, list[float]]:
    cards = zip(FULL_DECK, tally.next_cards.T, strict=True)
    return {card: _fractions(pots) for card, pots in cards if pots.any()}


def _starting_hands(
    hands: Holdings, pots: Array, stakes: Array
) -> dict[str, float]:
    """Equity by cell of the grid, which only hands of two cards are in."""
    if hands.cards.shape[1] != HOLE_SIZE:
        return {}
    cells = GRID_CELLS[*hands.cards.T]
    won, played = np.bincount(cells, pots), np.bincount(cells, stakes)
    return {
        GRID[cell].name: float((won[cell] / played[cell]).clip(0, 1))
        for cell in np.flatnonzero(played)
    }


def _distribution(
    job: Job, hands: Holdings, tally: Tally, seat: int
) -> list[HandEquity]:
    if len(job.ranges) != 2 or job.hole_size != HOLE_SIZE:
        return []
    dealt = np.flatnonzero(tally.stakes[seat])
    stakes = tally.stakes[seat][dealt]
    names = [COMBO_NAMES[tuple(each)] for each in hands.cards[dealt].tolist()]
    equities = (tally.pots[seat][dealt] / stakes).clip(0, 1).tolist()
    found = map(HandEquity, names, equities, _fractions(stakes))
    return sorted(found, key=lambda each: -each.equity)
