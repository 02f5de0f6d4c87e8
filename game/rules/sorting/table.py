"""The names by which algorithms written for 1.0 import the row and a line."""

from game.rules.sorting.pseudocode import Line
from game.rules.sorting.row import CountingRow as Table

__all__ = ["Line", "Table"]
