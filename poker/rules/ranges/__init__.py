"""Weighted sets of hole cards, read from and written as range notation."""

from poker.rules.ranges.board_breakdown import BoardBreakdown, break_down
from poker.rules.ranges.range import Range
from poker.rules.ranges.reader import read_range
from poker.rules.ranges.starting_hands import GRID, Combo, StartingHand
from poker.rules.ranges.writer import write_range

__all__ = [
    "GRID",
    "BoardBreakdown",
    "Combo",
    "Range",
    "StartingHand",
    "break_down",
    "read_range",
    "write_range",
]
