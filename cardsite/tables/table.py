"""Rows of text, whatever they came from, and how many there may be."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardsite.refusals import TooLarge

MAX_COLUMNS = 200
# The largest pack, with room for its title, headers and notes.
MAX_FILLED_ROWS = 2050
MAX_ROWS = 10_000
# A workbook can show one long text in every cell while storing it once.
MAX_CHARACTERS = 10_000_000

# Control characters and lone surrogates, which databases refuse.
UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")

Rows = list[list[str]]


@dataclass(frozen=True)
class Table:
    """Trimmed cells. `rows[0]` is row 1: empty rows keep their place.

    A row ends at its last filled cell. `separator` is empty for a workbook,
    and `sheet` names the sheet that was read where there were several.
    """

    rows: Rows
    separator: str = ""
    sheet: str = ""


def collect_rows(source: Iterable[Sequence[str]]) -> Rows:
    """Tidy rows as they arrive, and stop at the first one past a limit."""
    rows: Rows = []
    filled = characters = 0
    for cells in source:
        characters += sum(map(len, cells))
        if characters > MAX_CHARACTERS:
            raise TooLarge("The table has more than 10 million characters.")
        rows.append(_tidy_row(cells))
        filled += bool(rows[-1])
        if filled > MAX_FILLED_ROWS or len(rows) > MAX_ROWS:
            raise TooLarge("The table has more than 2,000 rows.")
    while rows and not rows[-1]:
        rows.pop()
    return rows


def tidy_cell(text: str) -> str:
    return UNSTORABLE.sub(" ", text).strip() if text else ""


def _tidy_row(cells: Sequence[str]) -> list[str]:
    if "".join(cells[MAX_COLUMNS:]).strip():
        raise TooLarge(f"The table has more than {MAX_COLUMNS} columns.")
    row = [tidy_cell(cell) for cell in cells[:MAX_COLUMNS]]
    while row and not row[-1]:
        row.pop()
    return row
