"""Poker hands, showdowns, ranges and equity, in plain Python."""

from poker.rules.equity import (
    EquityResult,
    calculate_equity,
    known_equities,
    plan_equity,
)
from poker.rules.games import GAMES, Game, find_game
from poker.rules.hand import PokerHand
from poker.rules.pots import Payout, pay_out
from poker.rules.ranges import Range, break_down, read_range
from poker.rules.settling import read_hand, settle
from poker.rules.showdown import Showdown
from poker.rules.strength import Category

__all__ = [
    "GAMES",
    "Category",
    "EquityResult",
    "Game",
    "Payout",
    "PokerHand",
    "Range",
    "Showdown",
    "break_down",
    "calculate_equity",
    "find_game",
    "known_equities",
    "pay_out",
    "plan_equity",
    "read_hand",
    "read_range",
    "settle",
]
