"""Files and pasted cells as rows of text, and rows as CSV. No Django."""

from cardsite.refusals import Unreadable
from cardsite.tables.delimited import decode, split_text, write_csv
from cardsite.tables.table import Table
from cardsite.tables.upload import read_bytes, read_table
from cardsite.tables.workbook import is_workbook, number_text

__all__ = [
    "Table",
    "Unreadable",
    "decode",
    "is_workbook",
    "number_text",
    "read_bytes",
    "read_table",
    "split_text",
    "write_csv",
]
