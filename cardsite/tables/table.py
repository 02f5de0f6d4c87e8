"""Rows of text, whatever they came from, and how many there may be."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from cardsite.refusals import TooLarge, quoted
from cardsite.tables.text import encoding_warnings

MAX_COLUMNS = 200
# The largest pack, with room for its title, headers and notes.
MAX_FILLED_ROWS = 2050
MAX_ROWS = 10_000
# A workbook can show one long text in every cell while storing it once.
MAX_CHARACTERS = 10_000_000

# Control characters and lone surrogates, which databases refuse.
UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
LETTERS = [
    first + second
    for first in ["", *ascii_uppercase]
    for second in ascii_uppercase
]

Rows = list[list[str]]


@dataclass(frozen=True)
class Table:
    """Trimmed cells. `rows[0]` is row 1: empty rows keep their place.

    A row ends at its last filled cell. `separator` is empty for a workbook.
    Where that has several `sheets`, `sheet` names the one that was read.
    """

    rows: Rows
    separator: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    encoding: str = ""  # The guess, for a file that was not in Unicode.
    unsaved_formula: str = ""  # The first cell that lacks its result.
    is_export: bool = False  # It begins just as `write_csv` begins a file.

    @property
    def warnings(self) -> list[str]:
        """What whoever sent the file should know of how it was read."""
        said = encoding_warnings(self.encoding)
        if self.sheet:
            said.append(f"Only the sheet {quoted(self.sheet)} was read.")
        if self.unsaved_formula:
            said.append(
                "The workbook was saved without the results of its formulas, "
                f"such as the one in cell {self.unsaved_formula}. Open it in "
                "a spreadsheet program, save it, and upload it again."
            )
        return said


def cell_address(row: int, column: int) -> str:
    """A cell as a spreadsheet names it: (0, 0) is A1."""
    return f"{LETTERS[column]}{row + 1}"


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
