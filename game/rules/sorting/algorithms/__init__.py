"""Every algorithm, by name. To add one, write its file and name it here."""

from importlib import import_module

from cardsite.refusals import Refusal, quoted
from game.rules.sorting.algorithm import Algorithm

NAMES = (
    "insertion",
    "selection",
    "bubble",
    "merge",
    "quick",
    "heap",
    "radix",
)
ALGORITHMS: dict[str, Algorithm] = {
    name: import_module(f"{__name__}.{name}").ALGORITHM for name in NAMES
}


class UnknownAlgorithm(Refusal):
    code = "unknown_algorithm"


def find_algorithm(name: str) -> Algorithm:
    """Reads "merge", "Merge sort", "merge_sort" and "mergesort" alike."""
    key = name.strip().casefold().removesuffix("sort").rstrip(" _-")
    if key not in ALGORITHMS:
        raise UnknownAlgorithm(
            f"{quoted(name)} is not an algorithm. Use {', '.join(NAMES)}."
        )
    return ALGORITHMS[key]
