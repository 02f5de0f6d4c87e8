"""From pasted text or a file to the cards of a stack, in order."""

from dataclasses import dataclass

from cardsite.cards import Card, RepeatedCard
from cardsite.tables import decode, is_workbook, read_table, split_text
from cardsite.tables.table import Rows
from game.rules.stacks import prose
from game.rules.stacks.captions import join_captions
from game.rules.stacks.checks import BadStack, first_repeat, missing_from
from game.rules.stacks.columns import lines_of
from game.rules.stacks.from_json import json_rows
from game.rules.stacks.listing import read_listing
from game.rules.stacks.wording import describe_repeat

# Room for 52 rows with long notes, and still a quick refusal.
MOST_CHARACTERS = 100_000


@dataclass(frozen=True)
class ParsedStack:
    cards: list[Card]
    notes: list[str]  # What had to be assumed in reading them.
    title: str = ""


def read_stack_file(data: bytes) -> ParsedStack:
    if is_workbook(data):
        return _read_rows(read_table(data).rows)
    return read_stack(decode(data))


def read_stack(text: str) -> ParsedStack:
    _check_length(len(text))
    text = text.removeprefix("\ufeff")
    return _read_rows(json_rows(text) or split_text(text).rows)


def _read_rows(rows: Rows) -> ParsedStack:
    _check_length(sum(len(cell) for row in rows for cell in row))
    lines, notes = lines_of(rows)
    lines = prose.split_label(lines)
    body = [line for line in lines if not prose.is_prose(line)]
    cards, order_notes = read_listing(join_captions(body or lines))
    notes += prose.check_prose(lines, len(cards)) + order_notes
    _check_cards(cards)
    return ParsedStack(cards, notes, prose.title_of(lines))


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
