"""Equity in every game. docs/equity.md explains the method."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from cardsite.cards import Card
from poker.rules.deal_sizes import CardsOrText
from poker.rules.equity.job import read_job
from poker.rules.equity.result import EquityResult
from poker.rules.games import HOLDEM, Game, find_game

if TYPE_CHECKING:
    from poker.rules.equity.planning import Plan

__all__ = ["EquityResult", "calculate_equity", "known_equities", "plan_equity"]


def calculate_equity(
    players: Sequence[CardsOrText],
    board: CardsOrText = "",
    dead: CardsOrText = "",
    *,
    game: Game | str = HOLDEM.code,
    breakdown: bool = False,
    rng: Random | None = None,
) -> EquityResult:
    """The equity of each hand or range. Only an estimate uses `rng`."""
    plan = plan_equity(players, board, dead, game=game, breakdown=breakdown)
    return plan.run(rng)


def plan_equity(
    players: Sequence[CardsOrText],
    board: CardsOrText = "",
    dead: CardsOrText = "",
    *,
    game: Game | str = HOLDEM.code,
    breakdown: bool = False,
) -> "Plan":
    """Check a job and judge its cost, without doing it."""
    job = read_job(players, board, dead, breakdown, find_game(game))
    # Imported here so that NumPy is loaded only by those who need it.
    from poker.rules.equity.planning import plan

    return plan(job)


def known_equities(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card] = (),
    dead: Sequence[Card] = (),
    *,
    game: Game | str = HOLDEM.code,
) -> list[float]:
    """The exact share of the pot of 2 to 9 known hands, for many calls in a
    row. The cards are not checked, so they must be a legal deal."""
    from poker.rules.equity.known_shares import count_shares

    return count_shares(hands, board, dead, find_game(game))
