"""An uploaded file, told apart by its content and never by its name."""

from dataclasses import replace
from typing import Protocol

from cardsite.refusals import TooLarge
from cardsite.tables.delimited import EXPORT_START, split_text
from cardsite.tables.table import Table
from cardsite.tables.text import read_text
from cardsite.tables.workbook import is_workbook, read_workbook

MAX_FILE_BYTES = 5 * 1024 * 1024


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_bytes(file: Readable) -> bytes:
    """The file's content, reading no further than the limit."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise TooLarge("The file is larger than 5 MB.")
    return data


def read_table(data: bytes, sheet: str = "", separator: str = "") -> Table:
    """The cells of a workbook's sheet, or of text split at a separator.

    Either is guessed unless given, and is ignored for the other kind of file.
    """
    if is_workbook(data):
        return read_workbook(data, sheet)
    text, encoding = read_text(data)
    table = split_text(text, separator)
    is_export = bool(EXPORT_START.match(data))
    return replace(table, encoding=encoding, is_export=is_export)
