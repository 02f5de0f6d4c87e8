"""One column of a sheet: what it holds, and its cells as values."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from trumps.rules.importing.figures import Figure, Note, read_answer
from trumps.rules.importing.grid import Cell, Line
from trumps.rules.importing.headers import Header
from trumps.rules.packs.pack import Value

SAMPLE_CELLS = 120
# Alone after a number, any other letter is a mark, as in "14.2R".
UNIT_LETTERS = set("bcdfghjklmpstwy")
# Beside "5k", a bare 800 is not 800k.
SCALE_UNITS = {"k", "M", "B", "Mio", "Mio.", "Mrd", "Mrd.", "mn"}
SCALE_IN_HEADER = re.compile(r"illion|thousand|000|\b(k|m|mn|bn)\b", re.I)


class Kind(StrEnum):
    """What a column holds. The values are the API's, and never change."""

    NUMBERS = "numbers"
    ANSWERS = "yes or no"
    IDS = "ids"
    LINKS = "links"
    TEXT = "text"
    EMPTY = "few or no values"


class Doubt(Enum):
    """Why a cell that is not empty was given no value."""

    NOT_A_NUMBER = auto()
    OTHER_UNIT = auto()
    STRAY_UNIT = auto()


class Reading(NamedTuple):
    """A cell's value in its column's unit, or the doubt that left it none."""

    cell: Cell
    unit: str
    value: Value = None
    note: Note | None = None
    doubt: Doubt | None = None


@dataclass(frozen=True, eq=False)
class Column:
    place: str  # Its key in a request, such as "column C".
    place_label: str
    title: str
    header: Header
    cells: Line

    @property
    def name(self) -> str:
        return self.header.name or self.place_label

    @cached_property
    def filled(self) -> Line:
        return [cell for cell in self.cells if not cell.is_missing]

    @cached_property
    def kind(self) -> Kind:
        if self.header.is_literal:
            return Kind.NUMBERS
        is_margin = not self.title and len(self.filled) * 2 < len(self.cells)
        if is_margin or not self.filled:
            return Kind.EMPTY
        if self.header.says_id or self._is_row_count():
            return Kind.IDS
        shares = {
            Kind.NUMBERS: self._numbers(),
            Kind.ANSWERS: (bool(read_answer(c.text)) for c in self._sample),
            Kind.LINKS: ("://" in cell.text for cell in self._sample),
        }
        half = len(self._sample) / 2
        return next((k for k in shares if sum(shares[k]) >= half), Kind.TEXT)

    @cached_property
    def unit(self) -> str:
        """The unit of most cells; a bare number counts for the header's."""
        counts = Counter({self.header.unit: 0})
        counts.update(
            self._unit_of(f) or self.header.unit for f in self._figures
        )
        return counts.most_common(1)[0][0]

    @cached_property
    def marks(self) -> Counter[str]:
        """How many cells prove each decimal mark."""
        return _marks_in(self.filled)

    @property
    def sampled_marks(self) -> Counter[str]:
        return _marks_in(self._sample)

    def read(self, mark: str) -> list[Reading]:
        """Its cells as values. `mark` settles numbers such as 1,234."""
        return [self._read(cell, mark) for cell in self.cells]

    @cached_property
    def _sample(self) -> Line:
        """Enough cells, from top to bottom, to tell the kind and the unit."""
        return self.filled[:: len(self.filled) // SAMPLE_CELLS or 1]

    @cached_property
    def _figures(self) -> list[Figure]:
        return [cell.figure for cell in self._sample if cell.figure]

    @cached_property
    def _is_often_bare(self) -> bool:
        return sum(not f.unit for f in self._figures) * 4 >= len(self._figures)

    def _numbers(self) -> Iterable[bool]:
        """Which cells are numbers. A lone one among words is a remark."""
        fitting = [self._fits(cell.figure) for cell in self._sample]
        has_digits = all(re.search(r"\d", cell.text) for cell in self._sample)
        return fitting if sum(fitting) > 1 or has_digits else ()

    def _is_row_count(self) -> bool:
        if self.title:
            return False
        texts = [cell.text for cell in self.filled]
        counts = ([str(n + i) for i in range(len(texts))] for n in (0, 1))
        return texts in counts

    def _unit_of(self, figure: Figure) -> str:
        unit = figure.unit
        is_letter = figure.unit_is_joined and len(unit) == 1 and unit.isalpha()
        is_mark = is_letter and unit.lower() not in UNIT_LETTERS
        return "" if is_mark and self._is_often_bare else unit

    def _fits(self, figure: Figure | None) -> bool:
        if figure is None or self._is_scaled_twice(figure):
            return False
        if unit := self._unit_of(figure):
            return _singular(unit) == _singular(self.unit)
        is_scaled = self.unit.strip("$€£ ") in SCALE_UNITS
        return self.unit == self.header.unit or not is_scaled

    def _is_scaled_twice(self, figure: Figure) -> bool:
        """Whether cell and header both scale: "5 million" in "(millions)"."""
        said = self.header.name + " " + self.header.unit
        return figure.is_scaled and bool(SCALE_IN_HEADER.search(said))

    def _read(self, cell: Cell, mark: str) -> Reading:
        figure = cell.figure
        if self.kind is Kind.ANSWERS:
            figure = figure or read_answer(cell.text)
        if figure is None:
            doubt = None if cell.is_missing else Doubt.NOT_A_NUMBER
            return Reading(cell, self.unit, doubt=doubt)
        if not self._fits(figure):
            doubt = Doubt.OTHER_UNIT if self.unit else Doubt.STRAY_UNIT
            return Reading(cell, self.unit, doubt=doubt)
        note = self._note(figure, mark)
        return Reading(cell, self.unit, figure.value(mark), note)

    def _note(self, figure: Figure, mark: str) -> Note | None:
        if figure.proven_mark not in ("", mark):
            return Note.COMMA if mark == "." else Note.POINT
        if figure.unit != self._unit_of(figure):
            return Note.LETTER
        if not figure.unit and self.unit != self.header.unit:
            return Note.NO_UNIT
        return figure.note


def _marks_in(cells: Line) -> Counter[str]:
    marks = (cell.figure.proven_mark for cell in cells if cell.figure)
    return Counter(filter(None, marks))


def _singular(unit: str) -> str:
    # Case tells "M" from "m", but not "KG" from "kg".
    folded = unit.casefold() if len(unit) > 1 else unit
    return folded.removesuffix("s") if len(unit) > 2 else folded
