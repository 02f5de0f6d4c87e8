"""One column of a sheet: what it holds, and its cells as values."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from trumps.rules.importing.figures import (
    ABBREVIATIONS,
    Figure,
    Note,
    read_answer,
    read_figure,
    read_notation,
)
from trumps.rules.importing.grid import Cell, Line
from trumps.rules.importing.headers import LITERAL_NOTE, Header
from trumps.rules.importing.notations import (
    DATE_ORDERS,
    Notation,
    is_swappable,
    notations_of,
)
from trumps.rules.importing.units import Units
from trumps.rules.packs.pack import Value

SAMPLE_CELLS = 120
# These may have a unit from their header, as "Lap (min)" does.
WITH_UNITS = (None, Notation.CLOCK, Notation.LAP, Notation.SCORE)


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
    OTHER_NOTATION = auto()


class Reading(NamedTuple):
    """A cell's value in its column's unit, or the doubt that left it none."""

    cell: Cell
    unit: str
    value: Value = None
    note: Note | None = None
    doubt: Doubt | None = None
    figure: Figure | None = None


@dataclass(frozen=True, eq=False)
class Column:
    place: str  # Its key in a request, such as "column C".
    place_label: str
    title: str
    header: Header
    cells: Line
    date_order: str = ""  # As chosen: a key of DATE_ORDERS.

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
        if self.title == LITERAL_NOTE:
            return Kind.TEXT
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
    def notation(self) -> Notation | None:
        """The one that reads most cells, or None if plain numbers do."""
        hinted = {n for c in self._notated for n in notations_of(c.text)}
        if not hinted:
            return None
        if chosen := DATE_ORDERS.get(self.date_order):
            hinted -= {*DATE_ORDERS.values()} - {chosen}
        return max(
            [None, *filter(hinted.__contains__, Notation)], key=self._fit
        )

    @cached_property
    def unsettled_date(self) -> Cell | None:
        """The first date whose order of day and month nothing shows."""
        day, month = DATE_ORDERS.values()
        if self.date_order or self.notation is not day:
            return None
        if self._fit(day) != self._fit(month):
            return None
        return next((c for c in self.filled if is_swappable(c.text)), None)

    @cached_property
    def unit(self) -> str:
        if self.header.is_literal:
            return self.header.unit
        return self._units.usual if self.notation in WITH_UNITS else ""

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
    def _notated(self) -> Line:
        return [c for c in self._sample if c.figure and c.figure.notation]

    @cached_property
    def _is_abbreviated(self) -> bool:
        figures = [cell.figure for cell in self._sample if cell.figure]
        return self.header.is_literal or Units(self.header, figures).are_scales

    @cached_property
    def _units(self) -> Units:
        figures = filter(None, map(self._figure, self._sample))
        return Units(self.header, list(figures))

    @cached_property
    def _has_hours(self) -> bool:
        return any(cell.text.count(":") == 2 for cell in self._notated)

    def _fit(self, notation: Notation | None) -> int:
        """How many of the sampled cells the notation reads."""
        if notation:
            return sum(notation.read(c.text) is not None for c in self._sample)
        return sum(bool(c.figure) for c in self._sample) - len(self._notated)

    def _numbers(self) -> Iterable[bool]:
        """Which cells are numbers. A lone one among words is a remark."""
        fitting = [not self._doubt(c, self._figure(c)) for c in self._sample]
        has_digits = all(re.search(r"\d", cell.text) for cell in self._sample)
        return fitting if sum(fitting) > 1 or has_digits else ()

    def _is_row_count(self) -> bool:
        if self.title:
            return False
        texts = [cell.text for cell in self.filled]
        counts = ([str(n + i) for i in range(len(texts))] for n in (0, 1))
        return texts in counts

    def _figure(self, cell: Cell) -> Figure | None:
        """The cell as it reads among the others."""
        if self.notation and (
            found := read_notation(cell.text, self.notation)
        ):
            return found
        if cell.figure and cell.figure.unit and self._is_abbreviated:
            return read_figure(cell.text, abbreviated=True)
        return cell.figure

    def _doubt(self, cell: Cell, figure: Figure | None) -> Doubt | None:
        if figure is None:
            return (
                Doubt.OTHER_NOTATION if self.notation else Doubt.NOT_A_NUMBER
            )
        if self.header.is_literal:
            return None
        if figure.notation is not self.notation:
            return Doubt.OTHER_NOTATION
        if self.notation or self._units.fit(figure):
            return None
        if self.unit:
            return Doubt.OTHER_UNIT
        # Whoever types "6,190 m" to correct a cell knows the column's unit.
        may_scale = figure.letters in ABBREVIATIONS and (
            figure.unit_is_joined or figure.letters != "m"
        )
        return (
            None if cell.is_corrected and not may_scale else Doubt.STRAY_UNIT
        )

    def _read(self, cell: Cell, mark: str) -> Reading:
        figure = self._figure(cell)
        if self.kind is Kind.ANSWERS:
            figure = figure or read_answer(cell.text)
        if figure is None and cell.is_missing:
            return Reading(cell, self.unit)
        if (doubt := self._doubt(cell, figure)) or figure is None:
            return Reading(cell, self.unit, doubt=doubt)
        note = self._note(cell, figure, mark)
        return Reading(cell, self.unit, figure.value(mark), note, None, figure)

    def _note(self, cell: Cell, figure: Figure, mark: str) -> Note | None:
        if figure.notation:
            is_short = self._has_hours and cell.text.count(":") == 1
            return Note.MINUTES if is_short else None
        if figure.proven_mark not in ("", mark):
            return Note.COMMA if mark == "." else Note.POINT
        if figure.unit != self._units.of(figure):
            return Note.LETTER
        if not figure.unit and self.unit != self.header.unit:
            return Note.NO_UNIT
        return figure.note


def _marks_in(cells: Line) -> Counter[str]:
    marks = (cell.figure.proven_mark for cell in cells if cell.figure)
    return Counter(filter(None, marks))
