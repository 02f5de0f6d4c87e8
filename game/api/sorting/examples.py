"""Calls and answers for the reference. Long lists show their first item."""

from dataclasses import asdict
from typing import Any

from game.rules.sorting.algorithms import insertion


def _counts(comparisons: int, swaps: int, writes: int) -> dict[str, Any]:
    return {"comparisons": comparisons, "swaps": swaps, "writes": writes}


def _totals(*counts: int) -> dict[str, Any]:
    return {**_counts(*counts), "operations": sum(counts)}


def _run(name: str, *counts: int) -> dict[str, Any]:
    result = {"algorithm": name, "cards": ["2C", "5H", "5S"]}
    return {**result, **_totals(*counts), "kept_order": True}


CARDS = {"cards": "5H 5S 2C"}
BY_INSERTION = _run("insertion", 3, 2, 0)
BY_MERGE = _run("merge", 3, 0, 5)

SORT = {**CARDS, "algorithm": "merge"}, BY_MERGE
RACE = (
    {**CARDS, "algorithms": ["insertion", "merge"]},
    {
        "lanes": [
            {"place": 1, "run": BY_INSERTION},
            {"place": 2, "run": BY_MERGE},
        ]
    },
)
STABILITY = CARDS, {"runs": [{**BY_INSERTION, "stable": True}]}
QUESTION = {
    "after": 0,
    "text": "What happens next?",
    "options": ["Compare 3♦ and 7♣", "Swap 3♦ and 7♣"],
    "answer": 0,
}
QUESTIONS = (
    {"cards": "3D 7C", "algorithm": "bubble"},
    {"questions": [QUESTION]},
)
WORKSHEET = (
    {**CARDS, "algorithm": "insertion"},
    {
        "passes": [
            {"cards": ["5H", "5S", "2C"], **_counts(1, 0, 0)},
            {"cards": ["2C", "5H", "5S"], **_counts(2, 2, 0)},
        ]
    },
)
INSERTION = {
    "name": "insertion",
    "idea": insertion.ALGORITHM.idea,
    "stable": True,
    "complexity": asdict(insertion.ALGORITHM.complexity),
    "pseudocode": [line.code for line in insertion.ALGORITHM.pseudocode],
}
ALGORITHMS = {"algorithms": [INSERTION]}
CASES = {
    "measure": "operations",
    "order": "card",
    "best": {"cards": ["2C", "3D"], **_totals(1, 0, 0), "proved": True},
    "worst": {"cards": ["3D", "2C"], **_totals(1, 1, 0), "proved": True},
    "best_note": insertion.ALGORITHM.best.why,
    "worst_note": insertion.ALGORITHM.worst.why,
}
POINT = {
    "algorithm": "insertion",
    "size": 2,
    "floor": 1,
    "average": {**_totals(1, 0, 0), "swaps": 0.5, "operations": 1.5},
    "best": _totals(1, 0, 0),
    "worst": _totals(1, 1, 0),
    "proved": True,
}
GROWTH = {"points": [POINT]}
