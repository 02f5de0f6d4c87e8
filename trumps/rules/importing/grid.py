"""A table's cells, each knowing where it stood in the file."""

import re
from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

from cardsite.refusals import Refusal, quoted
from cardsite.tables.table import Rows, tidy_cell
from trumps.rules.importing.figures import Figure, is_missing, read_figure

ADDRESS = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,4})")
LETTERS = [
    first + second
    for first in ["", *ascii_uppercase]
    for second in ascii_uppercase
]


class Cell(NamedTuple):
    text: str
    figure: Figure | None
    is_missing: bool
    row: int
    letter: str

    @property
    def address(self) -> str:
        return f"{self.letter}{self.row}"

    @property
    def is_words(self) -> bool:
        return not self.figure and not self.is_missing

    def __str__(self) -> str:
        return f"{self.address} {quoted(self.text)}"


Line = list[Cell]


def make_grid(rows: Rows, corrections: Mapping[str, str]) -> list[Line]:
    """The filled rows and columns, as a rectangle."""
    rows = _corrected(rows, corrections)
    used = sorted({x for row in rows for x, text in enumerate(row) if text})
    known: dict[str, tuple[str, Figure | None, bool]] = {}

    def cell(row: list[str], x: int, number: int) -> Cell:
        text = row[x] if x < len(row) else ""
        if text not in known:
            known[text] = _read(text)
        return Cell(*known[text], number, LETTERS[x])

    filled = [(n, row) for n, row in enumerate(rows, 1) if any(row)]
    return [[cell(row, x, n) for x in used] for n, row in filled]


def turned(lines: list[Line]) -> list[Line]:
    return [list(line) for line in zip(*lines, strict=True)]


def _read(text: str) -> tuple[str, Figure | None, bool]:
    text = " ".join(text.split())
    return text, read_figure(text), is_missing(text)


def _corrected(rows: Rows, corrections: Mapping[str, str]) -> Rows:
    rows = [list(row) for row in rows]
    for address, text in corrections.items():
        y, x = _locate(address, rows)
        rows[y] += [""] * (x + 1 - len(rows[y]))
        rows[y][x] = tidy_cell(text)
    return rows


def _locate(address: str, rows: Rows) -> tuple[int, int]:
    if match := ADDRESS.fullmatch(address.upper()):
        y, x = int(match[2]) - 1, LETTERS.index(match[1])
        if y < len(rows) and x < max(map(len, rows)):
            return y, x
    raise Refusal(f"The table has no cell {quoted(address)}.", "cells")
