"""A list of pegs that is kept apart from any stack, in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardsite.cards import FULL_DECK, Card
from cardsite.refusals import Refusal, quoted
from cardsite.tables.table import Rows
from game.rules.stacks.columns import card_text, warn_of_unkept
from game.rules.stacks.headings import Layout, peg_layout
from game.rules.stacks.lines import WHOLE_CARD, TextLine
from game.rules.stacks.listing import AROUND_PEG
from game.rules.stacks.pegs import SCENE, BadPeg, Change, Owner, Pegs, Subject
from game.rules.stacks.reader import rows_of_file, rows_of_text

NUMBER = r"(?P<number>\d{1,4})(?:\.0)?(?!\w)"
CARD = rf"(?P<card>{WHOLE_CARD.pattern})\ufe0f?"
# A card alone on its line has no peg, so “7 club” is the peg of 7.
CARD_FIRST = re.compile(rf"(?:{NUMBER}\W+)??{CARD}(?=.*[\w\t])", re.IGNORECASE)
NUMBER_FIRST = re.compile(NUMBER)
BETWEEN_PARTS = re.compile(r"[\t,;]|\s[-–—/]\s")
EXAMPLES = "Write a line like “4C sailor” or “17 tack”."
NO_PEGS = f"There are no pegs here. {EXAMPLES}"

Lines = dict[int, list[str]]  # The filled rows, by their numbers.


@dataclass(frozen=True)
class PegList:
    pegs: Pegs
    notes: list[str]  # What was left out.


def read_peg_file(data: bytes, sheet: str = "") -> PegList:
    rows, notes = rows_of_file(data, sheet)
    found = _read_rows(rows)
    return PegList(found.pegs, notes + found.notes)


def read_peg_list(text: str) -> PegList:
    return _read_rows(rows_of_text(text))


def _read_rows(rows: Rows) -> PegList:
    """A table under headings, or a card or a position on each line."""
    lines = {
        number: row for number, row in enumerate(rows, 1) if _is_filled(row)
    }
    start, layout = _find_start(lines)
    notes = _name_unkept(lines[start], layout) if layout else []
    if title := [" ".join(row) for at, row in lines.items() if at < start]:
        notes.insert(0, f"{quoted(' '.join(title))} was taken as a title.")
    first = start + 1 if layout else start
    body = {number: row for number, row in lines.items() if number >= first}
    return _for_one_deck([*_read_lines(body, layout)], notes)


def _for_one_deck(written: list[Change], notes: list[str]) -> PegList:
    """A list of numbers often runs from 00 to 99."""
    if not (kept := [one for one in written if _is_in_a_deck(one[0])]):
        raise BadPeg(NO_PEGS)
    if len(kept) < len(written):
        notes = [*notes, "Numbers outside 1 to 52 were left out."]
    return PegList(Pegs().changed(kept), notes)


def _is_filled(row: list[str]) -> bool:
    return bool(TextLine(0, " ".join(row)).words)


def _find_start(lines: Lines) -> tuple[int, Layout | None]:
    """The first line that is no title and, if it is a header, its layout."""
    for number, row in lines.items():
        if _subject_of(_joined(row)):
            return number, None
        if layout := peg_layout(row):
            return number, layout
    raise BadPeg(NO_PEGS)


def _name_unkept(header: list[str], layout: Layout) -> list[str]:
    unkept = (h for at, h in enumerate(header) if h and at not in layout.used)
    return warn_of_unkept(map(quoted, unkept))


def _read_lines(lines: Lines, layout: Layout | None) -> Iterator[Change]:
    seen: dict[tuple[Subject, str], int] = {}
    for number, row in lines.items():
        try:
            found = [*(_in_columns(row, layout) if layout else _in_line(row))]
        except Refusal as fault:
            raise BadPeg(f"Line {number}: {fault}") from fault
        for subject, part, text in found:
            if (first := seen.setdefault((subject, part), number)) != number:
                raise BadPeg(
                    f"Lines {first} and {number} are both about {subject}."
                )
            yield subject, part, text


def _in_columns(row: list[str], layout: Layout) -> Iterator[Change]:
    cells = dict(enumerate(row))
    for (owner, part), column in layout.pegs.items():
        if not (text := cells.get(column)):
            continue
        if owner is Owner.CARD and layout.names_a_card:
            yield Card.parse(card_text(row, layout)), part, text
        else:
            yield _position(cells.get(layout.position or 0, "")), part, text


def _position(cell: str) -> int:
    if not (match := NUMBER_FIRST.match(cell)):
        raise BadPeg(f"{quoted(cell)} is not a position such as 17.")
    return int(match["number"])


def _in_line(row: list[str]) -> Iterator[Change]:
    """Three parts are a person, an action and an object."""
    if not (found := _subject_of(_joined(row))):
        raise BadPeg(f"It begins with no card or position. {EXAMPLES}")
    subject, rest = found
    pieces = (p.strip(AROUND_PEG + ".") for p in BETWEEN_PARTS.split(rest))
    parts = [piece.removeprefix(")").strip() for piece in pieces]
    parts = [part for part in parts if part]
    if len(parts) == len(SCENE):
        yield from ((subject, *it) for it in zip(SCENE, parts, strict=True))
    elif parts:
        yield subject, "word", ", ".join(parts)


def _joined(row: list[str]) -> str:
    return "\t".join(row).lstrip(AROUND_PEG + "\t")


def _subject_of(line: str) -> tuple[Subject, str] | None:
    """The card or the number that a line begins with, and the rest of it."""
    match = CARD_FIRST.match(line)
    if match and "\t" not in match["card"]:
        return Card.parse(match["card"]), line[match.end() :]
    if match := NUMBER_FIRST.match(line):
        return int(match["number"]), line[match.end() :]
    return (Card.parse(line), "") if WHOLE_CARD.fullmatch(line) else None


def _is_in_a_deck(subject: Subject) -> bool:
    return isinstance(subject, Card) or 1 <= subject <= len(FULL_DECK)
