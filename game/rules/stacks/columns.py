"""Rows as lines of text; under a header, only the columns that matter."""

import re
from collections.abc import Iterable, Iterator

from cardsite.refusals import quoted
from cardsite.tables.table import LETTERS, Rows
from game.rules.stacks.checks import BadStack
from game.rules.stacks.headings import Layout, layouts_of
from game.rules.stacks.lines import WHOLE_CARD, TextLine
from game.rules.stacks.numbering import Column, choose_positions

COURT_NUMBERS = {"11": "J", "12": "Q", "13": "K"}


def lines_of(rows: Rows) -> tuple[list[TextLine], list[str]]:
    """The filled lines, and any warning about how they were read."""
    for index, row in enumerate(rows):
        names_cards = any(map(WHOLE_CARD.fullmatch, row))
        if len(row) > 1 and not names_cards and (layouts := layouts_of(row)):
            table = HeadedTable(rows, index, layouts)
            notes = [*table.find_positions(), *table.name_unkept()]
            return [*_whole_lines(rows[:index]), *table.lines()], notes
    return _whole_lines(rows), []


def _whole_lines(rows: Rows) -> list[TextLine]:
    lines = (
        TextLine(number, " ".join(row), cells=row)
        for number, row in enumerate(rows, start=1)
    )
    return [line for line in lines if line.words]


class HeadedTable:
    """The filled rows below the header, which is `rows[index]`."""

    def __init__(self, rows: Rows, index: int, layouts: list[Layout]) -> None:
        self.header, self.layouts = rows[index], layouts
        self.body = {
            number: row
            for number, row in enumerate(rows[index + 1 :], start=index + 2)
            if row != self.header and TextLine(number, " ".join(row)).words
        }

    def find_positions(self) -> Iterator[str]:
        """Gives each list its column of positions, and warns of a guess."""
        for layout in self.layouts:
            column, is_guess = choose_positions(self._spare_columns(layout))
            layout.position = column.index if column else None
            if column and is_guess:
                name = self._name(column.index)
                yield f"The column {name} was taken as positions."

    def name_unkept(self) -> list[str]:
        used = {column for layout in self.layouts for column in layout.used}
        return warn_of_unkept(
            self._name(column)
            for column in range(len(self.header))
            if column not in used
            and any(_cell(row, column) for row in self.body.values())
        )

    def lines(self) -> Iterator[TextLine]:
        """One for each card. A position that was left open gives none."""
        for number, row in self.body.items():
            if len(row) > len(self.header):
                raise BadStack(
                    f"Line {number} has more cells than the header."
                )
            for layout in self.layouts:
                if card := card_text(row, layout):
                    text = _position_text(number, row, layout) + card
                    pegs = {s: _text(row, c) for s, c in layout.pegs.items()}
                    yield TextLine(number, text, under_header=True, pegs=pegs)

    def _spare_columns(self, layout: Layout) -> list[Column]:
        rows = [row for row in self.body.values() if card_text(row, layout)]
        return [
            Column(at, self.header[at], [_cell(row, at) for row in rows])
            for at in layout.span
            if at not in layout.used
        ]

    def _name(self, column: int) -> str:
        heading = self.header[column]
        return quoted(heading) if heading else LETTERS[column]


def warn_of_unkept(columns: Iterable[str]) -> list[str]:
    names = list(dict.fromkeys(columns))
    if len(names) > 1:
        return [f"These columns were not kept: {', '.join(names)}."]
    return [f"The column {name} was not kept." for name in names]


def _position_text(number: int, row: list[str], layout: Layout) -> str:
    """“17. ”, or nothing where no column has positions."""
    if layout.position is None:
        return ""
    cell = TextLine(number, _cell(row, layout.position))
    if not cell.bare.isdecimal():
        found = f", not {quoted(cell.text)}" if cell.text else ""
        raise BadStack(f"Line {number} needs a position such as 17{found}.")
    return f"{cell.text}. "


def card_text(row: list[str], layout: Layout) -> str:
    cells = {role: _cell(row, column) for role, column in layout.card.items()}
    # Beside a suit, “card” is either the whole card or just its value.
    value = cells.get("value", cells.get("card", ""))
    if "suit" not in cells or not re.fullmatch(r"\d*|.|[a-zA-Z]{3,}", value):
        return cells.get("card", value)
    return f"{COURT_NUMBERS.get(value, value)} {cells['suit']}".strip()


def _cell(row: list[str], column: int) -> str:
    # Data frames write whole numbers as 17.0.
    return _text(row, column).removesuffix(".0")


def _text(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""
