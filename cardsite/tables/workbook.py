"""The cells of an xlsx workbook, streamed within bounds."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from typing import Any

from cardsite.refusals import Refusal, Unreadable
from cardsite.tables.archive import BoundedArchive
from cardsite.tables.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    Rows,
    Table,
    collect_rows,
    tidy_cell,
)

MAX_SHEETS = 5
# Three decimals could pass for thousands, as in 1.234; four cannot.
LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
QUOTED_IN_FORMAT = re.compile(r'"[^"]*"|\\.')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> Table:
    """The first visible sheet that holds a table."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _first_table(_open_sheets(data))
    except Refusal:
        raise
    except Exception as error:
        if isinstance(error.__cause__, Refusal):  # openpyxl wraps it.
            raise error.__cause__ from None
        # A damaged workbook can fail in zipfile, zlib, the XML parser or
        # openpyxl, with nearly any type of error.
        raise Unreadable(
            "This file is not an .xlsx workbook, or it is damaged. Save it "
            "again as .xlsx or CSV."
        ) from error


def _open_sheets(data: bytes) -> list[Any]:
    # Imported late: it is slow to load, and brings NumPy with it.
    from openpyxl.reader.excel import ExcelReader

    class FirstSheetsReader(ExcelReader):
        def read_worksheets(self) -> None:
            # Merely opening a sheet can parse the whole of it.
            shown = [s for s in self.parser.sheets if s.state == "visible"]
            self.parser.sheets = shown[:MAX_SHEETS]
            super().read_worksheets()

    reader = FirstSheetsReader(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    reader.archive = BoundedArchive(data)
    reader.read()
    return list(reader.wb.worksheets)


def _first_table(sheets: list[Any]) -> Table:
    """Pass over cover sheets; failing a grid, take the longest list."""
    tables = []
    for sheet in sheets:
        title = tidy_cell(sheet.title) if len(sheets) > 1 else ""
        tables.append(Table(collect_rows(_sheet_rows(sheet)), sheet=title))
        if _is_grid(tables[-1].rows):
            return tables[-1]
    return max(tables, key=lambda table: len(table.rows))


def _is_grid(rows: Rows) -> bool:
    return sum(len(row) - row.count("") > 1 for row in rows) > 2


def _sheet_rows(sheet: Any) -> Iterator[list[str]]:
    # One column past the limit shows a table that is too wide, while a stray
    # cell far beyond it costs nothing.
    for row in sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS + 1):
        yield ["" if cell.value is None else _cell_text(cell) for cell in row]


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if "%" in QUOTED_IN_FORMAT.sub("", cell.number_format or ""):
        return number_text(value * 100) + "%"
    return number_text(value)


def number_text(number: float) -> str:
    """A number written so that no reader can take it for another."""
    # Fifteen digits, as a spreadsheet shows: 0.1 + 0.2 is 0.3.
    text = format(Decimal(f"{number:.15g}"), "f")
    return text + "0" if LIKE_THOUSANDS.fullmatch(text) else text
