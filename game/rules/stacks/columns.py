"""Rows as lines of text; under a header, only the columns that matter."""

import re
from collections.abc import Iterator

from cardsite.refusals import quoted
from cardsite.tables.table import Rows
from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import WHOLE_CARD, TextLine

HEADINGS = {
    "position": r"#|no|nr|pos|order|index|(stack |card )?position"
    r"|(stack |card )(#|no|number)",
    "card": r"(playing )?cards?|(card )?code|card name",
    "value": r"(card )?(value|rank)s?|face|pips?",
    "suit": r"(card )?suits?",
}
COURT_NUMBERS = {"11": "J", "12": "Q", "13": "K"}

Group = dict[str, int]  # The column of each role, for one card in a row.


def lines_of(rows: Rows) -> tuple[list[TextLine], list[str]]:
    """The filled lines, and any warning about how they were read."""
    for index, row in enumerate(rows):
        names_cards = any(map(WHOLE_CARD.fullmatch, row))
        if len(row) > 1 and not names_cards and (groups := _groups(row)):
            return _lines_below(rows, index, groups)
    return _whole_lines(rows), []


def _whole_lines(rows: Rows) -> list[TextLine]:
    lines = (TextLine(n, " ".join(row)) for n, row in enumerate(rows, start=1))
    return [line for line in lines if line.words]


def _groups(header: list[str]) -> list[Group]:
    """A heading that comes again starts another list, side by side."""
    groups: list[Group] = [{}]
    for column, role in _roles(header):
        if role in groups[-1] and _names_a_card(groups[-1]):
            groups.append({})
        groups[-1].setdefault(role, column)
    return [group for group in groups if _names_a_card(group)]


def _roles(header: list[str]) -> Iterator[tuple[int, str]]:
    for column, cell in enumerate(header):
        heading = cell.casefold().replace("_", " ").strip(" .:")
        for role, pattern in HEADINGS.items():
            if re.fullmatch(pattern, heading):
                yield column, role


def _names_a_card(group: Group) -> bool:
    return "card" in group or {"value", "suit"} <= group.keys()


def _lines_below(
    rows: Rows, index: int, groups: list[Group]
) -> tuple[list[TextLine], list[str]]:
    header, body = rows[index], rows[index + 1 :]
    notes = [note for g in groups for note in _find_positions(g, header, body)]
    lines = _whole_lines(rows[:index])
    for number, row in enumerate(body, start=index + 2):
        if row == header or not TextLine(number, " ".join(row)).words:
            continue
        _check_row(number, row, header, groups)
        texts = (_entry(row, group) for group in groups)
        lines += [
            TextLine(number, text, under_header=True) for text in texts if text
        ]
    return lines, notes


def _check_row(
    number: int, row: list[str], header: list[str], groups: list[Group]
) -> None:
    if len(row) > len(header):
        raise BadStack(f"Line {number} has more cells than the header.")
    for group in groups:
        if "position" in group and _entry(row, group):
            cell = TextLine(number, _cell(row, group["position"]))
            if not cell.bare.isdecimal():
                raise BadStack(
                    f"Line {number} needs a position such as 17, not "
                    f"{quoted(cell.text)}."
                )


def _find_positions(group: Group, header: list[str], body: Rows) -> list[str]:
    """Take as positions a column of 1 to n under a heading not known here,
    or a sheet sorted by card would be read in the wrong order."""
    filled = [row for row in body if _entry(row, group)]
    counted = [str(n) for n in range(1, len(filled) + 1)]
    for column, heading in enumerate(header):
        cells = [_cell(row, column) for row in filled]
        unclaimed = "position" not in group and column not in group.values()
        if unclaimed and cells != counted and set(cells) == set(counted):
            group["position"] = column
            return [f"The column {quoted(heading)} was taken as positions."]
    return []


def _entry(row: list[str], group: Group) -> str:
    """“17. QH” or “QH”; nothing for a position that was left open."""
    cells = {role: _cell(row, column) for role, column in group.items()}
    card = _card_text(cells)
    position = cells.get("position")
    return f"{position}. {card}" if position and card else card


def _card_text(cells: dict[str, str]) -> str:
    # Beside a suit, “card” is either the whole card or just its value.
    value = cells.get("value", cells.get("card", ""))
    if "suit" not in cells or not re.fullmatch(r"\d*|.|[a-zA-Z]{3,}", value):
        return cells.get("card", value)
    return f"{COURT_NUMBERS.get(value, value)} {cells['suit']}".strip()


def _cell(row: list[str], column: int) -> str:
    # Data frames write whole numbers as 17.0.
    return row[column].removesuffix(".0") if column < len(row) else ""
