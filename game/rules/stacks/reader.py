"""From pasted text or a file to the cards of a stack, in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from cardsite.cards import Card, RepeatedCard
from cardsite.refusals import quoted
from cardsite.tables import is_workbook, read_table, read_text, split_text
from cardsite.tables.table import Rows, Table
from game.rules.stacks import captions, prose
from game.rules.stacks.checks import BadStack, first_repeat, missing_from
from game.rules.stacks.columns import lines_of
from game.rules.stacks.from_anki import anki_rows
from game.rules.stacks.from_json import json_rows
from game.rules.stacks.lines import TextLine
from game.rules.stacks.listing import read_listing
from game.rules.stacks.peg_columns import pegs_beside
from game.rules.stacks.pegs import Pegs
from game.rules.stacks.wording import describe_repeat

# Room for 52 rows with long notes, and still a quick refusal.
MOST_CHARACTERS = 100_000


@dataclass(frozen=True)
class ParsedStack:
    cards: list[Card]
    notes: list[str]  # What had to be assumed in reading them.
    title: str = ""
    pegs: Pegs = field(default_factory=Pegs)

    def noting(self, notes: list[str]) -> "ParsedStack":
        return replace(self, notes=notes + self.notes)


def read_stack_file(data: bytes, sheet: str = "") -> ParsedStack:
    rows, notes = rows_of_file(data, sheet)
    with _explained_by(notes):
        return _read_rows(rows).noting(notes)


def read_stack(text: str) -> ParsedStack:
    return _read_rows(rows_of_text(text))


def rows_of_file(data: bytes, sheet: str = "") -> tuple[Rows, list[str]]:
    """A workbook's or a text file's rows, and what had to be assumed."""
    if is_workbook(data):
        table = read_table(data, sheet)
        offers = [] if sheet else _offer_sheets(table)
        return table.rows, table.warnings + offers
    text = read_text(data)
    with _explained_by(text.warnings):
        return rows_of_text(text.text), text.warnings


def rows_of_text(text: str) -> Rows:
    _check_length(len(text))
    text = text.removeprefix("\ufeff")
    return anki_rows(text) or json_rows(text) or split_text(text).rows


def _read_rows(rows: Rows) -> ParsedStack:
    _check_length(sum(len(cell) for row in rows for cell in row))
    lines, notes = lines_of(rows)
    with _explained_by(notes):
        return _read_lines(lines).noting(notes)


def _read_lines(lines: list[TextLine]) -> ParsedStack:
    lines = captions.number_pegged(captions.spell_out_ranges(lines))
    lines = prose.split_label(lines)
    body = [line for line in lines if not prose.is_prose(line)]
    entries, notes = read_listing(captions.join_captions(body or lines))
    cards = [entry.card for entry in entries]
    notes = prose.check_prose(lines, len(cards)) + notes
    _check_cards(cards)
    pegs, peg_notes = pegs_beside(cards, [entry.pegs for entry in entries])
    return ParsedStack(cards, notes + peg_notes, prose.title_of(lines), pegs)


def _offer_sheets(table: Table) -> list[str]:
    others = ", ".join(quoted(s) for s in table.sheets if s != table.sheet)
    note = f"To read another sheet, send the file with its name: {others}."
    return [note] if others else []


@contextmanager
def _explained_by(notes: list[str]) -> Iterator[None]:
    """A refusal says what was assumed, since that may be its true cause."""
    try:
        yield
    except (BadStack, RepeatedCard) as refusal:
        raise type(refusal)(" ".join([str(refusal), *notes])) from refusal


def _check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise BadStack(
            f"That is too long for a stack: the most is {MOST_CHARACTERS:,} "
            "characters."
        )


def _check_cards(cards: list[Card]) -> None:
    if not cards:
        raise BadStack("There are no cards here. Write them like 4C 2H 7D.")
    if repeat := first_repeat(cards):
        raise RepeatedCard(describe_repeat(repeat, missing_from(cards)))
