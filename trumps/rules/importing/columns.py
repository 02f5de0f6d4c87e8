"""One column of a sheet: what it holds, and its cells as values."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from cardsite.refusals import quoted
from trumps.rules.importing.figures import Figure, read_answer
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
    NUMBERS = "numbers"
    ANSWERS = "yes or no"
    IDS = "ids"
    LINKS = "links"
    TEXT = "text"
    EMPTY = "few or no values"


class Reading(NamedTuple):
    """A cell's value; `note` says how it was read, `doubt` why it was not."""

    cell: Cell
    value: Value = None
    note: str = ""
    doubt: str = ""


@dataclass(frozen=True, eq=False)
class Column:
    place: str
    title: str
    header: Header
    cells: Line

    @property
    def name(self) -> str:
        return self.header.name or capitalized(self.place)

    @cached_property
    def filled(self) -> Line:
        return [cell for cell in self.cells if not cell.is_missing]

    @cached_property
    def kind(self) -> Kind:
        return Kind.NUMBERS if self.header.is_literal else self._guess_kind()

    def _guess_kind(self) -> Kind:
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
        """`mark` settles the numbers that either decimal mark would fit."""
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
        """As with "5 million" under "People (millions)"."""
        said = self.header.name + " " + self.header.unit
        return figure.is_scaled and bool(SCALE_IN_HEADER.search(said))

    def _read(self, cell: Cell, mark: str) -> Reading:
        figure = cell.figure
        if self.kind is Kind.ANSWERS:
            figure = figure or read_answer(cell.text)
        if figure is None:
            doubt = "" if cell.is_missing else "is not one plain number"
            return Reading(cell, doubt=doubt)
        if not self._fits(figure):
            return Reading(cell, doubt=self._unit_doubt())
        return Reading(cell, figure.value(mark), self._note(figure, mark))

    def _unit_doubt(self) -> str:
        if self.unit:
            return f"is not simply in {quoted(self.unit)} like the rest"
        return "has a unit or words that the rest do not"

    def _note(self, figure: Figure, mark: str) -> str:
        if figure.proven_mark not in ("", mark):
            return f"with the other decimal mark, a {_other_name(mark)}"
        if figure.unit != self._unit_of(figure):
            return "without the letter after the number"
        if not figure.unit and self.unit != self.header.unit:
            return f"as being in {quoted(self.unit)}, like the rest"
        return figure.note


def capitalized(place: str) -> str:
    return place[0].upper() + place[1:]


def _marks_in(cells: Line) -> Counter[str]:
    marks = (cell.figure.proven_mark for cell in cells if cell.figure)
    return Counter(filter(None, marks))


def _singular(unit: str) -> str:
    # Case tells "M" from "m", but not "KG" from "kg".
    folded = unit.casefold() if len(unit) > 1 else unit
    return folded.removesuffix("s") if len(unit) > 2 else folded


def _other_name(mark: str) -> str:
    return "comma" if mark == "." else "point"
