"""Whether "1,234" is a little over one or over a thousand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trumps.rules.importing.columns import Column, Kind
from trumps.rules.importing.grid import Cell
from trumps.rules.packs.pack import show_number


@dataclass(frozen=True)
class DecimalMarks:
    """Each column's mark: as chosen, else as it or the sheet shows."""

    chosen: str
    columns: Sequence[Column]

    def of(self, column: Column) -> str:
        return self._proven(column) or max(".,", key=column.marks.__getitem__)

    def first_unsettled(self, columns: Sequence[Column]) -> Cell | None:
        cells = (c for x in columns if not self._proven(x) for c in x.filled)
        ambiguous = (c for c in cells if c.figure and c.figure.is_ambiguous)
        return next(ambiguous, None)

    def _proven(self, column: Column) -> str:
        marks = column.marks or self._in_sheet
        return self.chosen or (next(iter(marks)) if len(marks) == 1 else "")

    @cached_property
    def _in_sheet(self) -> Counter[str]:
        numbers = (c for c in self.columns if c.kind is Kind.NUMBERS)
        return sum((column.sampled_marks for column in numbers), Counter())


def describe_ambiguity(cell: Cell) -> str:
    assert cell.figure
    point, comma = (
        show_number(cell.figure.value(mark), grouped=False) for mark in ".,"
    )
    return (
        f"Cell {cell} is {point} if the decimal mark is a point, and {comma} "
        "if it is a comma."
    )
