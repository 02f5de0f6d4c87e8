"""Whether "1,234" is a little over one or over a thousand."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from trumps.rules.importing.columns import Column, Kind
from trumps.rules.importing.grid import Cell
from trumps.rules.packs.numbers import NumberStyle

THOUSANDS_MARK = re.compile(r"\d([ .,'’])\d{3}(?!\d)")
LAKH = re.compile(r"\d,\d\d,\d{3}")
BY_LIKELIHOOD = [
    NumberStyle.ENGLISH,
    NumberStyle.FRENCH,
    NumberStyle.GERMAN,
    NumberStyle.SPACED,
    NumberStyle.SWISS,
]


@dataclass(frozen=True)
class DecimalMarks:
    """Each column's mark: as chosen, else as it or the sheet shows."""

    chosen: str
    columns: Sequence[Column]

    def of(self, column: Column) -> str:
        return self._proven(column) or max(".,", key=column.marks.__getitem__)

    def first_unsettled(self, columns: Sequence[Column]) -> Cell | None:
        cells = (
            c for x in _plain(columns) if not self._proven(x) for c in x.filled
        )
        ambiguous = (c for c in cells if c.figure and c.figure.is_ambiguous)
        return next(ambiguous, None)

    def style_of(self, columns: Sequence[Column]) -> NumberStyle:
        """How these columns write their numbers, so far as they show it."""
        proofs = sum((column.marks for column in columns), Counter[str]())
        mark = self.chosen or "".join(m for m, _ in proofs.most_common(1))
        text = "\n".join(c.text for x in _plain(columns) for c in x.filled)
        if mark != "," and LAKH.search(text):
            return NumberStyle.INDIAN
        found = Counter(THOUSANDS_MARK.findall(text.replace("’", "'")))
        del found[mark or "."]
        fitting = [s for s in BY_LIKELIHOOD if mark in ("", s.decimal)]
        return max(fitting, key=lambda style: found[style.thousands])

    def _proven(self, column: Column) -> str:
        marks = column.marks or self._in_sheet
        return self.chosen or (next(iter(marks)) if len(marks) == 1 else "")

    @cached_property
    def _in_sheet(self) -> Counter[str]:
        numbers = (c for c in self.columns if c.kind is Kind.NUMBERS)
        return sum((column.sampled_marks for column in numbers), Counter())


def _plain(columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if not column.notation]


def describe_ambiguity(cell: Cell) -> str:
    assert cell.figure
    point, comma = (
        NumberStyle.ENGLISH.show(cell.figure.value(mark), grouped=False)
        for mark in ".,"
    )
    return (
        f"Cell {cell} is {point} if the decimal mark is a point, and {comma} "
        "if it is a comma."
    )
