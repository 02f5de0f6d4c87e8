"""Places in a list, which equals share."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Row = TypeVar("Row")


def ranked(
    best_first: Iterable[Row], merit: Callable[[Row], Hashable]
) -> Iterator[tuple[int, Row]]:
    """Each row with its rank. Two who are equal second make 1, 2, 2, 4."""
    ranks: dict[Hashable, int] = {}
    for place, row in enumerate(best_first, 1):
        yield ranks.setdefault(merit(row), place), row
