"""A script that turns an .xls workbook into its visible sheets' cells.

It reads standard input, and pickles to standard output. Its one argument is
the bytes of memory that it may use, to which Linux holds it.
"""

import io
import pickle
import sys
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import xlrd  # type: ignore[import-untyped]


def read_sheets(data: bytes) -> dict[str, list[Any]]:
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=io.StringIO(),
        formatting_info=True,
        ragged_rows=True,  # Or one stray cell would pad every row.
    )
    shown = (sheet for sheet in book.sheets() if not sheet.visibility)
    return {sheet.name: list(_cells(book, sheet)) for sheet in shown}


def _cells(book: Any, sheet: Any) -> Iterator[tuple[int, int, object, str]]:
    for y in range(sheet.nrows):
        for x, value in enumerate(sheet.row_values(y)):
            if value != "":
                cell = sheet.cell(y, x)
                key = book.xf_list[cell.xf_index].format_key
                codes = book.format_map[key].format_str or ""
                yield y, x, _value(cell, codes, book.datemode), codes


def _value(cell: Any, number_format: str, datemode: int) -> object:
    match cell.ctype:
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        case xlrd.XL_CELL_DATE if not {"d", "y"} & {*number_format.lower()}:
            return timedelta(days=cell.value)
        case xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, datemode)
    return cell.value


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]),) * 2)
    pickle.dump(read_sheets(sys.stdin.buffer.read()), sys.stdout.buffer)
