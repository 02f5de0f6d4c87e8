"""A workbook of any kind, told apart by its content."""

import re
import warnings

from cardsite.refusals import Refusal, Unreadable
from cardsite.tables.archive import BoundedArchive
from cardsite.tables.ods import OdsWorkbook
from cardsite.tables.sheets import Anchor, Workbook, choose_table
from cardsite.tables.table import MAX_COLUMNS, Table, tidy_cell
from cardsite.tables.xls import XlsWorkbook

ZIP_MARK = b"PK\x03\x04"
XLS_MARK = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
# How a PNG or a JPEG begins. An .xls workbook holds them as they are.
PICTURE_MARK = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff...(JFIF|Exif)", re.S)


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_MARK, XLS_MARK))


def read_workbook(data: bytes, sheet: str = "") -> Table:
    """The sheet of that name, or the first visible one that holds a table."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return choose_table(_open(data), sheet)
    except Refusal:
        raise
    except Exception as error:
        if isinstance(error.__cause__, Refusal):  # openpyxl wraps it.
            raise error.__cause__ from None
        # A damaged workbook can fail in zipfile, zlib, the XML parser or its
        # reader, with nearly any type of error.
        raise Unreadable(
            "This file is not an .xlsx, .xls or .ods workbook, or it is "
            "damaged or has a password. Save it again as .xlsx or CSV."
        ) from error


def picture_anchors(data: bytes, table: Table) -> list[Anchor]:
    """The pictures of the sheet that `read_workbook` made this table of."""
    try:
        with warnings.catch_warnings(action="ignore"):
            book = _open(data)
            titles = {tidy_cell(title): title for title in book.titles}
            found = book.pictures(titles.get(table.sheet, book.titles[0]))
            columns = range(MAX_COLUMNS)
            return [a for a in found if a.row >= 0 and a.column in columns]
    except (LookupError, SyntaxError, ValueError):
        return []  # The cells of a sheet with broken drawings are still good.


def has_unread_pictures(data: bytes) -> bool:
    """Whether this is an .xls workbook with pictures, which none can place."""
    return data.startswith(XLS_MARK) and bool(PICTURE_MARK.search(data))


def _open(data: bytes) -> Workbook:
    if data.startswith(XLS_MARK):
        return XlsWorkbook(data)
    archive = BoundedArchive(data)
    if "content.xml" in archive.namelist():
        return OdsWorkbook(archive)
    # Imported late: openpyxl is slow to load, and brings NumPy with it.
    from cardsite.tables.xlsx import XlsxWorkbook

    return XlsxWorkbook(data, archive)
