"""Files and pasted cells as rows of text, and rows as CSV. No Django."""

from cardsite.refusals import Unreadable
from cardsite.tables.delimited import split_text, write_csv
from cardsite.tables.display import number_text
from cardsite.tables.table import Table
from cardsite.tables.text import Text, decode, read_text
from cardsite.tables.upload import read_bytes, read_table
from cardsite.tables.workbook import is_workbook

__all__ = [
    "Table",
    "Text",
    "Unreadable",
    "decode",
    "is_workbook",
    "number_text",
    "read_bytes",
    "read_table",
    "read_text",
    "split_text",
    "write_csv",
]
