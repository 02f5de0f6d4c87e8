"""What the readers of each kind of workbook give, and the table made of it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from cardsite.refusals import Refusal, Unreadable, quoted
from cardsite.tables.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    Table,
    cell_address,
    collect_rows,
    tidy_cell,
)

MAX_SHEETS_SEARCHED = 5
MAX_SHEETS = 200


class Cell(NamedTuple):
    """A filled cell. Its text is None if a formula's result was not saved."""

    row: int  # From 0, as is the column.
    column: int
    text: str | None


class Anchor(NamedTuple):
    """A picture, by its file's name, and the cell that it is in or over."""

    row: int
    column: int
    name: str


class Workbook(Protocol):
    titles: list[str]  # Of the visible sheets.

    def cells(self, title: str) -> Iterable[Cell]:
        """A sheet's filled cells, row by row."""

    def pictures(self, title: str) -> Iterable[Anchor]:
        """A sheet's pictures, each named by its part: /xl/media/a.png."""


def choose_table(book: Workbook, wanted: str) -> Table:
    """The sheet that is wanted, or else the first that holds a table."""
    titles = {tidy_cell(title): title for title in book.titles[:MAX_SHEETS]}
    names = [_find(wanted, titles)] if wanted else list(titles)
    listed = tuple(titles) if len(titles) > 1 else ()
    tables = []
    for name in names[:MAX_SHEETS_SEARCHED]:
        tables.append(_table(book.cells(titles[name]), name, listed))
        if _is_grid(tables[-1]):
            return tables[-1]
    # A cover sheet is shorter than even a plain list.
    return max(tables, key=lambda table: len(table.rows))


def _find(wanted: str, names: Iterable[str]) -> str:
    for name in names:
        if name.casefold() == wanted.strip().casefold():
            return name
    known = ", ".join(map(quoted, names))
    raise Refusal(
        f"There is no sheet {quoted(wanted)}. Choose from {known}.", "sheet"
    )


def _table(cells: Iterable[Cell], name: str, sheets: tuple[str, ...]) -> Table:
    unsaved: list[str] = []
    table = Table(
        collect_rows(_rows(cells, unsaved)),
        sheet=name if sheets else "",
        sheets=sheets,
        unsaved_formula="".join(unsaved),
    )
    if unsaved and not table.rows:
        raise Unreadable(" ".join(table.warnings))
    return table


def _rows(cells: Iterable[Cell], unsaved: list[str]) -> Iterator[list[str]]:
    """The cells as rows. The first unsaved formula is put in `unsaved`."""
    row: list[str] = []
    number = 0
    for y, x, text in cells:
        if y >= MAX_ROWS:
            break
        while number < y:
            yield row
            row, number = [], number + 1
        # One column past the limit shows a table that is too wide, while a
        # stray cell far beyond it costs nothing.
        if text and x <= MAX_COLUMNS:
            row += [""] * (x + 1 - len(row))
            row[x] = text
        elif text is None and x < MAX_COLUMNS and not unsaved:
            unsaved.append(cell_address(y, x))
    yield row


def _is_grid(table: Table) -> bool:
    return sum(len(row) - row.count("") > 1 for row in table.rows) > 2
