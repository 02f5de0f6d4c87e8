"""Lines of cards, plain or numbered. Where there are numbers they decide."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from cardsite.cards import Card, CardError
from cardsite.cards.notation import CARD, GAP, scan
from cardsite.refusals import quoted
from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import LONE_CARD, TextLine

MOST_READ = 520  # Far past 52, so that a repeat is named before the length.
NUMBER = r"(?P<number>\d{1,3})(?!\d)"
NAMED = rf"(?P<card>{CARD.pattern})"
NUMBER_FIRST = re.compile(f"{NUMBER} ?{NAMED}{GAP.pattern}", re.IGNORECASE)
CARD_FIRST = re.compile(f"{NAMED}{GAP.pattern}{NUMBER} ?", re.IGNORECASE)
POSITION_AND_CARD = re.compile(rf"{NUMBER} ?{NAMED}(?!\w)", re.IGNORECASE)
# With a digit in it, a note could be a second column's card, mistyped.
PEG = re.compile(r"\D*")

Entry = tuple[int | None, Card]
Style = Callable[[str], Iterator[Entry]]


def read_listing(lines: Sequence[TextLine]) -> tuple[list[Card], list[str]]:
    """The cards in order, and any warning about their numbers."""
    entries, style = _read_in_one_style(lines)
    numbered = [(n, card) for n, card in entries if n is not None]
    if not numbered:
        return [card for _, card in entries], _grid_warning(lines, entries)
    cards, notes = _in_numbered_order(numbered)
    if style is _annotated:
        notes.append("The words after a card were taken as a note.")
    return cards, notes


def _read_in_one_style(lines: Sequence[TextLine]) -> tuple[list[Entry], Style]:
    """The entries, and the first style that fits every line. If none does,
    the one that got furthest says why."""
    failures = []
    for style in STYLES[1:] if lines and lines[0].is_numbered else STYLES:
        entries, fault = _read_until_fault(style, lines)
        if fault is None:
            return entries, style
        failures.append((len(entries), fault))
    raise max(failures, key=lambda failure: failure[0])[1]


def _grid_warning(
    lines: Sequence[TextLine], entries: list[Entry]
) -> list[str]:
    """Warns of a tall grid, which may as well run down its columns."""
    if not 1.5 * len(lines) < len(entries) < len(lines) ** 2:
        return []
    return [
        "The columns have no numbers, so each row was read across. If they "
        "run down, number the cards or put one column after another."
    ]


def _read_until_fault(
    style: Style, lines: Sequence[TextLine]
) -> tuple[list[Entry], BadStack | None]:
    """The entries that a style can read, and what stopped it."""
    entries: list[Entry] = []
    for line in lines:
        try:
            entries.extend(islice(style(line.bare), MOST_READ + 1))
        except CardError as error:
            located = f"Line {line.number}: {error}"
            return entries, BadStack(located if len(lines) > 1 else str(error))
        if len(entries) > MOST_READ:
            return entries, BadStack(
                "That is too many cards: a stack has up to 52."
            )
    return entries, None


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


def _annotated(text: str) -> Iterator[Entry]:
    """One card and a note, such as its peg word or the same card again."""
    if match := POSITION_AND_CARD.match(text):
        card, note = Card.parse(match["card"]), text[match.end() :]
        named = {Card.parse(m[0]) for m in LONE_CARD.finditer(note)}
        if named <= {card} and PEG.fullmatch(LONE_CARD.sub("", note)):
            return iter([(int(match["number"]), card)])
    return _numbered(NUMBER_FIRST)(text)


STYLES = [_plain, _numbered(NUMBER_FIRST), _numbered(CARD_FIRST), _annotated]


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
