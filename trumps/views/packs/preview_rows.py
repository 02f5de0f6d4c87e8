"""The preview's controls for each column, doubtful cell and line."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from trumps.rules.importing import Preview
from trumps.rules.importing.columns import Column, Kind
from trumps.rules.importing.entries import TOTALS
from trumps.rules.importing.grid import Line
from trumps.rules.importing.headers import shortened
from trumps.rules.importing.wording import DOUBT_TO_CORRECT, describe_doubt

MAX_CELLS_ASKED = 40
MAX_CELLS_QUOTED = 8


class ColumnRow(NamedTuple):
    column: Column
    is_stat: bool
    label: str
    unit: str
    lower_wins: bool

    @property
    def is_likely(self) -> bool:
        return self.is_stat or self.column.kind in (Kind.NUMBERS, Kind.ANSWERS)


class CellRow(NamedTuple):
    address: str
    about: str
    doubt: str
    typed: str


class LineRow(NamedTuple):
    place: str
    label: str
    text: str
    is_total: bool
    is_left_out: bool


class PreviewRows:
    def __init__(self, preview: Preview) -> None:
        self.preview = preview

    @property
    def likely_columns(self) -> list[ColumnRow]:
        return [row for row in self._columns if row.is_likely]

    @property
    def other_columns(self) -> list[ColumnRow]:
        return [row for row in self._columns if not row.is_likely]

    @cached_property
    def cells(self) -> list[CellRow]:
        """The corrected cells, and the first of those still in doubt."""
        limit = MAX_CELLS_ASKED + len(self.preview.choices.cells)
        return list(islice(self._cell_rows(), limit))

    @property
    def cells_not_shown(self) -> int:
        shown = sum(bool(cell.doubt) for cell in self.cells)
        return len(self.preview.doubts) - shown

    @cached_property
    def lines(self) -> list[LineRow]:
        return list(map(self._line_row, self.preview.layout.body))

    @cached_property
    def _columns(self) -> list[ColumnRow]:
        chosen = self.preview.selection
        return [
            ColumnRow(
                column,
                column in chosen.stat_columns,
                chosen.label(column),
                chosen.unit(column),
                chosen.is_lower(column),
            )
            for column in chosen.others
        ]

    def _cell_rows(self) -> Iterator[CellRow]:
        preview, typed = self.preview, self.preview.choices.cells
        for entry in preview.entries:
            pairs = zip(preview.readings, entry.readings, strict=True)
            for column, reading in pairs:
                address = reading.cell.address
                if address in typed or reading in entry.doubts:
                    about = f"{entry.name.text}, {column.name}"
                    why = describe_doubt(reading, DOUBT_TO_CORRECT)
                    yield CellRow(address, about, why, typed.get(address, ""))

    def _line_row(self, line: Line) -> LineRow:
        preview, layout = self.preview, self.preview.layout
        name = line[self._name_index]
        texts = (cell.text for cell in line if cell.text and cell is not name)
        shown = filter(None, [name.text, *islice(texts, MAX_CELLS_QUOTED)])
        is_total = bool(TOTALS.fullmatch(name.text))
        return LineRow(
            layout.place_of_line(name),
            layout.label_of_line(name),
            shortened(" · ".join(shown), 80),
            is_total,
            preview.is_dropped(line)
            or (is_total and preview.may_be_total(name)),
        )

    @cached_property
    def _name_index(self) -> int:
        layout = self.preview.layout
        places = [layout.place_of_column(cell)[0] for cell in layout.header]
        return places.index(self.preview.selection.name_column.place)
