"""Sorting algorithms that count what they do, and can tell it step by step."""

from game.rules.sorting.algorithm import Algorithm
from game.rules.sorting.algorithms import ALGORITHMS, find_algorithm
from game.rules.sorting.row import Order
from game.rules.sorting.run import Run, run_sort

__all__ = [
    "ALGORITHMS",
    "Algorithm",
    "Order",
    "Run",
    "find_algorithm",
    "run_sort",
]
