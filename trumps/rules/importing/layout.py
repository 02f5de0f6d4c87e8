"""Where in a sheet the header and the cards are."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean, median, pstdev

from cardsite.refusals import Refusal, quoted
from trumps.rules.importing.choices import Choices
from trumps.rules.importing.figures import ABBREVIATIONS, Figure
from trumps.rules.importing.grid import Cell, Line, transpose
from trumps.rules.importing.headers import (
    KNOWN_UNIT,
    LITERAL_CORNERS,
    direction_in,
    read_header,
)
from trumps.rules.packs.numbers import NumberStyle

SAMPLE_LINES = 60
YEAR = re.compile(r"(19|20)\d\d")
ANY_UNIT = re.compile(".+")
STAT_CORNERS = {"stat", "stats", "attribute", "property", "measure"}


@dataclass(frozen=True)
class Layout:
    """A sheet's header and cards, turned so that each line is a card."""

    header: Line
    beneath: list[Line]
    body: list[Line]
    header_row: int
    transposed: bool

    @property
    def is_literal(self) -> bool:
        return self.number_style is not None

    @property
    def number_style(self) -> NumberStyle | None:
        """The one that an export's literal headers state."""
        return LITERAL_CORNERS.get(self.header[0].text)

    @property
    def may_be_turned(self) -> bool:
        """Whether the cards look a little as if they ran the other way."""
        lines = [self.header, *self.body[:SAMPLE_LINES]]
        if self.is_literal or not _looks_turned(lines, ANY_UNIT):
            return False
        return _spread(lines[1:]) * 2 < _spread(transpose(lines)[1:])

    def find_lines(self, names: Sequence[str], field: str) -> set[str]:
        """The places of the lines named, by their place or a card's name."""
        index = defaultdict(set)
        for line in self.body if names else ():
            place = self.place_of_line(line[0])
            for key in (
                place,
                *(c.text for c in line if c.text[:1].isalpha()),
            ):
                index[key.casefold()].add(place)
        for name in names:
            if name.strip().casefold() not in index:
                raise Refusal(
                    f"There is no card or row {quoted(name)}.", field
                )
        return {p for name in names for p in index[name.strip().casefold()]}

    def place_of_line(self, cell: Cell) -> str:
        return _place(cell, is_row=not self.transposed)[0]

    def label_of_line(self, cell: Cell) -> str:
        return _place(cell, is_row=not self.transposed)[1]

    def place_of_column(self, cell: Cell) -> tuple[str, str]:
        return _place(cell, is_row=self.transposed)


def find_layout(grid: list[Line], choices: Choices) -> Layout:
    lines = _from_header(grid, choices.header_row)
    header_row = lines[0][0].row
    transposed = choices.transpose
    if transposed is None:
        transposed = _has_cards_in_columns(lines[:SAMPLE_LINES])
    header, *rest = transpose(lines) if transposed else lines
    beneath = list(takewhile(_continues_header, rest[:3]))
    body = [line for line in rest[len(beneath) :] if not _same(line, header)]
    return Layout(header, beneath, body, header_row, transposed)


def _place(cell: Cell, is_row: bool) -> tuple[str, str]:
    """The key by which a request names a row or column, and its label."""
    if is_row:
        return f"row {cell.row}", f"Row {cell.row}"
    return f"column {cell.letter}", f"Column {cell.letter}"


def _from_header(grid: list[Line], number: int | None) -> list[Line]:
    """The header and all below it. Row 0 stands in for a missing header."""
    if number is None:
        number = _guess_header_row(grid[:SAMPLE_LINES])
    if number == 0:
        cards = [line for line in grid if _filled(line) > 1]
        return [[Cell("", 0, c.letter) for c in grid[0]], *cards]
    lines = [line for line in grid if line[0].row >= number]
    if not lines or lines[0][0].row != number:
        raise Refusal(f"Row {number} is empty.", "header_row")
    return lines


def _guess_header_row(lines: list[Line]) -> int:
    if lines[0][0].text in LITERAL_CORNERS:
        return lines[0][0].row
    wide = [line for line in lines if _filled(line) > 1] or lines
    least = median(map(_filled, wide)) * 0.6
    units = _usual_units(wide)
    above = list(takewhile(lambda ln: not _is_card(ln, units, least), wide))
    if candidates := [line for line in above if _filled(line) >= least]:
        return _likeliest_header(candidates, units)[0].row
    first = wide[len(above)]
    return first[0].row if _is_header_of_numbers(first) else 0


def _usual_units(lines: list[Line]) -> dict[int, str]:
    """The columns that mostly hold numbers, each with its usual unit."""
    units = {}
    for x, column in enumerate(transpose(lines)):
        found = Counter(
            _measure(cell.figure) for cell in column if cell.figure
        )
        if found and found.total() * 2 >= sum(c.is_words for c in column):
            units[x] = max(found, key=lambda unit: (found[unit], not unit))
    return units


def _measure(figure: Figure) -> str:
    """What tells a column's values from a header that has a number in it."""
    if figure.notation:
        return figure.notation.name
    is_abbreviated = figure.letters in ABBREVIATIONS
    return figure.currency or ("" if is_abbreviated else figure.unit)


def _is_card(line: Line, units: dict[int, str], least: float) -> bool:
    figures = [(line[x].figure, unit) for x, unit in units.items()]
    fitting = sum(f is not None and _measure(f) in ("", u) for f, u in figures)
    return fitting > len(units) / 2 and _filled(line) >= least


def _likeliest_header(lines: list[Line], units: dict[int, str]) -> Line:
    """The line that names most; of equals, one that says "Name"."""

    def merit(line: Line) -> tuple[int, bool, int]:
        named = sum(not line[x].is_missing for x in units)
        says_name = any(read_header(cell.text).says_name for cell in line)
        return named, says_name, _filled(line[1:])

    return max(lines, key=merit)


def _is_header_of_numbers(line: Line) -> bool:
    """Whether a line of numbers is a header, as "Country, 2023, 2024" is."""
    numbers = [cell.text for cell in line if cell.figure]
    corner = line[0].text
    are_years = len(numbers) > 1 and all(map(YEAR.fullmatch, numbers))
    return are_years or not corner or read_header(corner).says_name


def _continues_header(line: Line) -> bool:
    """A row of units, of "higher" and "lower", or of descriptions."""
    if any(cell.figure for cell in line):
        return False
    is_labelled = line[0].text.casefold().strip("():") in ("", "unit", "units")
    return is_labelled or any(direction_in(cell.text) for cell in line[1:])


def _has_cards_in_columns(lines: list[Line]) -> bool:
    if lines[0][0].text in LITERAL_CORNERS:
        return False
    if lines[0][0].text.casefold() in STAT_CORNERS:
        return True
    # Brackets alone prove nothing: a card may be "Otter (cub)".
    return _looks_turned(lines, KNOWN_UNIT)


def _looks_turned(lines: list[Line], units: re.Pattern[str]) -> bool:
    """Whether units run down the side, and values are alike along a row."""
    columns = transpose(lines)
    return (
        len(columns) > 2
        and _share_with_unit(lines[1:], units) >= 0.5
        and _share_with_unit(columns[1:], ANY_UNIT) == 0
        and _spread(lines[1:]) < _spread(columns[1:])
    )


def _share_with_unit(lines: list[Line], known: re.Pattern[str]) -> float:
    return fmean(_has_unit(line, known) for line in lines) if lines else 0


def _has_unit(line: Line, known: re.Pattern[str]) -> bool:
    units = [cell.figure.unit for cell in line[1:] if cell.figure]
    shares_one = len(units) > 1 and len(set(units)) == 1 and all(units)
    return shares_one or bool(known.fullmatch(read_header(line[0].text).unit))


def _spread(lines: list[Line]) -> float:
    """How far values differ in size along a line: little, within a stat."""
    sizes = [
        [math.log1p(abs(c.figure.value())) for c in line[1:] if c.figure]
        for line in lines
    ]
    return fmean([pstdev(line) for line in sizes if line] or [0])


def _filled(line: Line) -> int:
    return sum(bool(cell.text) for cell in line)


def _same(line: Line, other: Line) -> bool:
    return all(a.text == b.text for a, b in zip(line, other, strict=True))
