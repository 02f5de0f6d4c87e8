"""A table read as a pack, with all that a player needs to correct it."""

from dataclasses import replace
from functools import cached_property
from itertools import compress, repeat

from cardsite.refusals import Refusal, quoted
from cardsite.tables import Table
from trumps.rules.importing.choices import Choices
from trumps.rules.importing.columns import Column, Reading
from trumps.rules.importing.decimals import DecimalMarks, describe_ambiguity
from trumps.rules.importing.entries import Entry
from trumps.rules.importing.grid import Cell, Line, make_grid, transpose
from trumps.rules.importing.headers import read_header
from trumps.rules.importing.layout import find_layout
from trumps.rules.importing.selection import Selection
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import InvalidPack, Pack


class Ambiguous(Refusal):
    """A question that only the file's owner can answer."""

    code = "ambiguous"


class Preview:
    """The pack that a table would make, given a player's choices."""

    def __init__(self, table: Table, choices: Choices) -> None:
        self.table = table
        self.choices = choices
        grid = make_grid(table.rows, choices.cells)
        if len(grid) < 2 or len(grid[0]) < 2:
            raise self._invalid(
                "This is not a table of cards. It needs a row for each card, "
                "with a name and numbers separated by commas, semicolons or "
                "tabs."
            )
        self.layout = find_layout(grid, choices)
        self._dropped = self.layout.find_lines(choices.drop, "drop")
        self._kept = self.layout.find_lines(choices.keep, "keep")
        self.columns = self._columns()
        self.selection = Selection(self.columns, choices)
        stated = self.layout.number_style
        decimal = choices.decimal or (stated.decimal if stated else "")
        self.marks = DecimalMarks(decimal, self.columns)

    @cached_property
    def readings(self) -> dict[Column, list[Reading]]:
        columns = self.selection.stat_columns
        return {c: c.read(self.marks.of(c)) for c in columns}

    @cached_property
    def entries(self) -> list[Entry]:
        """The lines that were not dropped."""
        names = self.selection.name_column.cells
        lines = zip(*self.readings.values(), strict=True)
        may_be_total = (self.may_be_total(name) for name in names)
        noted = self.selection.note_column
        notes = (cell.text for cell in noted.cells) if noted else repeat("")
        return list(map(Entry, names, lines, may_be_total, notes))

    @cached_property
    def doubts(self) -> list[Reading]:
        """Cells that count as missing until they are corrected."""
        return [reading for entry in self.entries for reading in entry.doubts]

    @cached_property
    def unsettled(self) -> Cell | None:
        """The first number whose decimal mark nothing in the sheet shows."""
        return self.marks.first_unsettled(self.selection.stat_columns)

    @cached_property
    def number_style(self) -> NumberStyle:
        stated = self.choices.number_style or self.layout.number_style
        return stated or self.marks.style_of(self.selection.stat_columns)

    @cached_property
    def ambiguity(self) -> Ambiguous | None:
        """The first question that stands in the way of saving."""
        # Where decimals have commas, spreadsheets separate by semicolons.
        if self.unsettled and self.table.separator != ",":
            said = describe_ambiguity(self.unsettled)
            return Ambiguous(f"{said} Choose the decimal mark.", "decimal")
        for column in self.selection.stat_columns:
            if column.unsettled_date:
                return Ambiguous(ask_date_order(column), "date_order")
        return None

    @property
    def question(self) -> str:
        return str(self.ambiguity or "")

    def is_dropped(self, line: Line) -> bool:
        return self.layout.place_of_line(line[0]) in self._dropped

    def draft(self, name: str) -> Pack:
        """The pack as it stands, even with a question open."""
        if not self.selection.stat_columns:
            for column in self.selection.undated:
                raise Ambiguous(ask_date_order(column), "date_order")
            raise self._invalid(
                "No column of numbers was found or chosen. A pack needs at "
                "least one to play on.",
                "stats",
            )
        style = self.number_style
        cards = tuple(e.card(style) for e in self.entries if not e.fault)
        return Pack(name, self.selection.stats(), cards, number_style=style)

    def pack(self, name: str) -> Pack:
        if self.ambiguity:
            raise self.ambiguity
        return self.draft(name)

    def may_be_total(self, name: Cell) -> bool:
        is_kept = self.layout.place_of_line(name) in self._kept
        return not (is_kept or self.layout.is_literal)

    def _invalid(self, problem: str, field: str | None = None) -> InvalidPack:
        """How the file was read may well be the cause."""
        return InvalidPack(" ".join([problem, *self.table.warnings]), field)

    def _columns(self) -> list[Column]:
        layout = self.layout
        lines = [layout.header, *layout.beneath, *layout.body]
        columns = list(map(self._column, transpose(lines)))
        used = [c for c in columns if c.title or c.filled] or columns
        kept = [not self.is_dropped(line) for line in layout.body]
        return [replace(c, cells=list(compress(c.cells, kept))) for c in used]

    def _column(self, cells: Line) -> Column:
        split = 1 + len(self.layout.beneath)
        title, *beneath = (cell.text for cell in cells[:split])
        header = read_header(title, beneath, self.table.is_export)
        place = self.layout.place_of_column(cells[0])
        order = header.date_order or self.choices.date_order
        return Column(*place, title, header, cells[split:], order)


def ask_date_order(column: Column) -> str:
    return (
        f"In {quoted(column.name)}, cell {column.unsettled_date} could have "
        "its day or its month first. Choose the order of dates."
    )
