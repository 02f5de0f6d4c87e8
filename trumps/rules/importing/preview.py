"""A table read as a pack, with all that a player needs to correct it."""

import re
from enum import Enum, auto
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from cardsite.refusals import Refusal
from cardsite.tables import Table
from trumps.rules.importing.choices import Choices
from trumps.rules.importing.columns import Column, Reading
from trumps.rules.importing.decimals import DecimalMarks, describe_ambiguity
from trumps.rules.importing.grid import Cell, make_grid, transpose
from trumps.rules.importing.headers import read_header, shortened
from trumps.rules.importing.layout import Layout, find_layout
from trumps.rules.importing.selection import Selection
from trumps.rules.packs.pack import (
    MAX_NAME_LENGTH,
    InvalidPack,
    Pack,
    PackCard,
)

TOTALS = re.compile(
    r"((grand |sub-?)?totals?|sum|average|mean|median|summe|gesamt):?",
    re.IGNORECASE,
)


class Ambiguous(Refusal):
    """A question that only the file's owner can answer."""

    code = "ambiguous"


class Fault(Enum):
    """Why a line of the table is no card."""

    TOTAL = auto()
    NO_VALUES = auto()
    NO_NAME = auto()


class Entry(NamedTuple):
    """One line of the table: a card, unless it has a `fault`."""

    name: Cell
    readings: tuple[Reading, ...]
    may_be_total: bool

    @property
    def fault(self) -> Fault | None:
        if self.may_be_total and TOTALS.fullmatch(self.name.text):
            return Fault.TOTAL
        if all(reading.value is None for reading in self.readings):
            return Fault.NO_VALUES
        return None if self.name.text else Fault.NO_NAME

    def card(self) -> PackCard:
        name = shortened(self.name.text, MAX_NAME_LENGTH)
        return PackCard(name, tuple(r.value for r in self.readings))


class Preview:
    """The pack that a table would make, given a player's choices."""

    def __init__(self, table: Table, choices: Choices) -> None:
        self.table = table
        self.choices = choices
        grid = make_grid(table.rows, choices.cells)
        if len(grid) < 2 or len(grid[0]) < 2:
            raise InvalidPack(
                "This is not a table of cards. It needs a row for each card, "
                "with a name and numbers separated by commas, semicolons or "
                "tabs."
            )
        self.layout = find_layout(grid, choices)
        self.columns = _columns_of(self.layout)
        self.selection = Selection(self.columns, choices)
        self.marks = DecimalMarks(choices.decimal, self.columns)

    @cached_property
    def readings(self) -> dict[Column, list[Reading]]:
        columns = self.selection.stat_columns
        return {c: c.read(self.marks.of(c)) for c in columns}

    @cached_property
    def entries(self) -> list[Entry]:
        names = self.selection.name_column.cells
        lines = zip(*self.readings.values(), strict=True)
        may_be_total = repeat(self.layout.may_have_totals)
        return list(map(Entry, names, lines, may_be_total))

    @cached_property
    def doubts(self) -> list[Reading]:
        """Cells that count as missing until they are corrected."""
        return [r for e in self.entries for r in e.readings if r.doubt]

    @cached_property
    def unsettled(self) -> Cell | None:
        """The first number whose decimal mark nothing in the sheet shows."""
        return self.marks.first_unsettled(self.selection.stat_columns)

    @property
    def question(self) -> str:
        # Where decimals have commas, spreadsheets separate by semicolons.
        if not self.unsettled or self.table.separator == ",":
            return ""
        return f"{describe_ambiguity(self.unsettled)} Choose the decimal mark."

    def draft(self, name: str) -> Pack:
        """The pack as it stands, even with a question open."""
        if not self.selection.stat_columns:
            raise InvalidPack(
                "No column of numbers was found or chosen. A pack needs at "
                "least one to play on.",
                "stats",
            )
        cards = tuple(e.card() for e in self.entries if not e.fault)
        return Pack(name, self.selection.stats(), cards)

    def pack(self, name: str) -> Pack:
        if self.question:
            raise Ambiguous(self.question, "decimal")
        return self.draft(name)


def _columns_of(layout: Layout) -> list[Column]:
    split = 1 + len(layout.beneath)
    columns = []
    for cells in transpose([layout.header, *layout.beneath, *layout.body]):
        title, *beneath = (cell.text for cell in cells[:split])
        place = layout.place_of_column(cells[0])
        header = read_header(title, beneath)
        columns.append(Column(*place, title, header, cells[split:]))
    return [c for c in columns if c.title or c.filled] or columns
