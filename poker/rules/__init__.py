"""Poker hands, showdowns, ranges and equity, in plain Python."""

from poker.rules.equity import EquityResult, calculate_equity, plan_equity
from poker.rules.hand import PokerHand
from poker.rules.ranges import Range, read_range
from poker.rules.showdown import Showdown, settle
from poker.rules.strength import Category

__all__ = [
    "Category",
    "EquityResult",
    "PokerHand",
    "Range",
    "Showdown",
    "calculate_equity",
    "plan_equity",
    "read_range",
    "settle",
]
