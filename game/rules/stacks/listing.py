"""Lines of cards, plain or numbered. Where there are numbers they decide."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from cardsite.cards import Card, CardError
from cardsite.cards.notation import CARD, GAP, scan
from cardsite.refusals import quoted
from game.rules.stacks.errors import BadStack
from game.rules.stacks.lines import Line

MOST_READ = 520  # Far past 52, so that a repeat is named before the length.
NUMBER = r"(?P<number>\d{1,3})(?!\d)"
NAMED = rf"(?P<card>{CARD.pattern})"
NUMBER_FIRST = re.compile(f"{NUMBER} ?{NAMED}{GAP.pattern}", re.IGNORECASE)
CARD_FIRST = re.compile(f"{NAMED}{GAP.pattern}{NUMBER} ?", re.IGNORECASE)

Entry = tuple[int | None, Card]
Style = Callable[[str], Iterator[Entry]]


def read_listing(lines: Sequence[Line]) -> tuple[list[Card], list[str]]:
    """The cards in order, and any warning about their numbers."""
    # One style must fit every line; the one that got furthest explains why
    # none did.
    styles = STYLES[1:] if lines and lines[0].is_numbered else STYLES
    attempts = [_attempt(style, lines) for style in styles]
    entries, fault = max(attempts, key=lambda a: (not a[1], len(a[0])))
    if fault:
        raise BadStack(fault)
    if numbered := [(n, card) for n, card in entries if n is not None]:
        return _in_numbered_order(numbered)
    return [card for _, card in entries], []


def _attempt(style: Style, lines: Sequence[Line]) -> tuple[list[Entry], str]:
    entries: list[Entry] = []
    for line in lines:
        try:
            entries.extend(islice(style(line.bare), MOST_READ + 1))
        except CardError as error:
            where = f"Line {line.number}: " if len(lines) > 1 else ""
            return entries, f"{where}{error}"
        if len(entries) > MOST_READ:
            return entries, "That is too many cards: a stack has up to 52."
    return entries, ""


def _plain(text: str) -> Iterator[Entry]:
    return ((None, Card(*spelling)) for spelling in scan(text))


def _numbered(pattern: re.Pattern[str]) -> Style:
    def read(text: str) -> Iterator[Entry]:
        at = 0
        while at < len(text):
            if not (match := pattern.match(text, at)):
                raise CardError(
                    f"{quoted(text[at:])} is not a position and a card. "
                    "Write one like 17 QH."
                )
            yield int(match["number"]), Card.parse(match["card"])
            at = match.end()

    return read


STYLES = [_plain, _numbered(NUMBER_FIRST), _numbered(CARD_FIRST)]


def _in_numbered_order(
    entries: list[tuple[int, Card]],
) -> tuple[list[Card], list[str]]:
    card_at = _by_number(entries)
    start = 0 if 0 in card_at else 1
    numbers = range(start, max(card_at) + 1)
    if gap := next((n for n in numbers if n not in card_at), None):
        raise BadStack(
            f"No card has position {gap}. Number the cards from 1, without "
            "a gap."
        )
    notes = [] if start else ["The card numbered 0 is now at position 1."]
    return [card_at[number] for number in numbers], notes


def _by_number(entries: list[tuple[int, Card]]) -> dict[int, Card]:
    card_at: dict[int, Card] = {}
    for number, card in entries:
        if number in card_at:
            raise BadStack(
                f"Position {number} is given twice: to the {card_at[number]} "
                f"and the {card}."
            )
        card_at[number] = card
    return card_at
