"""A table's cells, each knowing where it stood in the file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from cardsite.refusals import Refusal, quoted
from cardsite.tables.table import LETTERS, Rows, tidy_cell
from trumps.rules.importing.figures import Figure, is_missing, read_any

ADDRESS = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,4})")


@dataclass
class Cell:
    text: str
    row: int
    letter: str
    is_corrected: bool = False

    @cached_property
    def figure(self) -> Figure | None:
        """Its number, read on demand, since most cells are never needed."""
        return read_any(self.text)

    @property
    def is_missing(self) -> bool:
        return is_missing(self.text)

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
    filled = [(n, row) for n, row in enumerate(rows, 1) if any(row)]
    lines = [[_cell(row, x, n) for x in used] for n, row in filled]
    addresses = {address.upper() for address in corrections}
    for cell in chain.from_iterable(lines) if addresses else ():
        cell.is_corrected = cell.address in addresses
    return lines


def transpose(lines: list[Line]) -> list[Line]:
    return [list(line) for line in zip(*lines, strict=True)]


def _cell(row: list[str], x: int, number: int) -> Cell:
    text = " ".join(row[x].split()) if x < len(row) else ""
    return Cell(text, number, LETTERS[x])


def _corrected(rows: Rows, corrections: Mapping[str, str]) -> Rows:
    rows = [list(row) for row in rows]
    width = max(map(len, rows), default=0)
    for address, text in corrections.items():
        y, x = _locate(address, len(rows), width)
        rows[y] += [""] * (x + 1 - len(rows[y]))
        rows[y][x] = tidy_cell(text)
    return rows


def _locate(address: str, height: int, width: int) -> tuple[int, int]:
    if match := ADDRESS.fullmatch(address.upper()):
        y, x = int(match[2]) - 1, LETTERS.index(match[1])
        if y < height and x < width:
            return y, x
    raise Refusal(f"The table has no cell {quoted(address)}.", "cells")
