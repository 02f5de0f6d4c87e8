"""Which column of a table gives the positions.

A sheet may be sorted by card, so missing that column gives a wrong order.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.stacks.headings import (
    POSITION_HEADINGS,
    plain_heading,
    position_rank,
)

# This may as well head the cards' values, so its cells decide.
NUMBER_HEADING = re.compile(r"n|n[º°]|num|numbers?|slot|place")
VAGUE = len(POSITION_HEADINGS) - 1


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    cells: Sequence[str]  # One for each card.

    @property
    def rank(self) -> int | None:
        return position_rank(plain_heading(self.heading))

    @property
    def numbers(self) -> list[int]:
        cells = (cell.strip("#.) ") for cell in self.cells)
        return [int(c) for c in cells if c.isdecimal() and len(c) < 4]

    @property
    def counts_rows(self) -> bool:
        first = min(self.numbers, default=0)
        return self.numbers == list(range(first, first + len(self.cells)))

    @property
    def may_be_positions(self) -> bool:
        """By its heading, or by numbering the cards, with a few slips."""
        size = len(self.cells)
        if self.rank is not None or not size:
            return self.rank is not None
        if NUMBER_HEADING.fullmatch(plain_heading(self.heading)):
            first = min(self.numbers, default=0)
            return max(self._within(1), self._within(first)) > size / 2
        return max(self._within(0), self._within(1)) >= 0.8 * size

    def _within(self, first: int) -> int:
        """How many of the numbers expected from `first` on are there."""
        expected = range(first, first + len(self.cells))
        return len(set(self.numbers).intersection(expected))


def choose_positions(columns: Sequence[Column]) -> tuple[Column | None, bool]:
    """The column, and whether choosing it was a guess that sets the order."""
    rivals = [column for column in columns if column.may_be_positions]
    if not rivals:
        return None, False
    chosen = min(rivals, key=_precedence)
    is_sure = chosen.rank is not None and len(rivals) == 1
    return chosen, not (is_sure or chosen.counts_rows)


def _precedence(column: Column) -> tuple[int, bool, bool]:
    """A plain heading wins. Among the rest, a count of the rows loses."""
    rank = VAGUE if column.rank is None else column.rank
    return rank, column.counts_rows, column.rank is None
