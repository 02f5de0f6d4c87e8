"""Lines of cards, plain or numbered. Where there are numbers they decide."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from cardsite.cards import Card, CardError
from cardsite.cards.notation import CARD, GAP, SUIT, scan
from cardsite.refusals import quoted
from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import LONE_CARD, WHOLE_CARD, TextLine
from game.rules.stacks.pegs import Owner, Slot

MOST_READ = 520  # Far past 52, so that a repeat is named before the length.
NUMBER = r"(?P<number>\d{1,3})(?!\d)"
NAMED = rf"(?P<card>{CARD.pattern})"
# “4C 1” is the four of clubs at 1, and not the ace of clubs at 4.
NUMBER_FIRST = re.compile(
    rf"{NUMBER}(?!(?:{SUIT})\ufe0f? \d) ?{NAMED}{GAP.pattern}", re.IGNORECASE
)
CARD_FIRST = re.compile(f"{NAMED}{GAP.pattern}{NUMBER} ?", re.IGNORECASE)
POSITION_AND_CARD = re.compile(rf"{NUMBER} ?{NAMED}(?!\w)", re.IGNORECASE)
# With a number in it, a note could be a second column's card, mistyped.
PEG = re.compile(r"(?:\D|(?<=\w)\d)*+")

JOKER = re.compile(r"\b(?:jokers?|jkr?)\b|[🃏🂿🃟]", re.IGNORECASE)
NO_JOKERS = (
    "A stack cannot hold a joker. Leave it out, and number the other cards "
    "without it."
)
AROUND_PEG = " -–—•·*`_|,;:=/>→"
BRACKETED = re.compile(r'\(([^()]*)\)|\[([^][]*)\]|["“]([^"“”]*)["”]')


class Entry(NamedTuple):
    number: int | None
    card: Card
    pegs: Mapping[Slot, str]


Style = Callable[[TextLine], Iterator[Entry]]


def read_listing(lines: Sequence[TextLine]) -> tuple[list[Entry], list[str]]:
    """The entries in order, and any warning about how they were read."""
    entries, style = _read_in_one_style(lines)
    if style is _plain:
        return entries, _grid_warning(lines, entries)
    entries, notes = _in_numbered_order(entries)
    if style is _annotated and any(entry.pegs for entry in entries):
        notes.append("The words after a card were kept as its peg.")
    return entries, notes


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
            entries.extend(islice(style(line), MOST_READ + 1))
        except CardError as error:
            cause = NO_JOKERS if JOKER.search(line.bare) else str(error)
            located = f"Line {line.number}: {cause}"
            return entries, BadStack(located if len(lines) > 1 else cause)
        if len(entries) > MOST_READ:
            return entries, BadStack(
                "That is too many cards: a stack has up to 52."
            )
    return entries, None


def _plain(line: TextLine) -> Iterator[Entry]:
    return (Entry(None, Card(*each), line.pegs) for each in scan(line.bare))


def _numbered(pattern: re.Pattern[str]) -> Style:
    def read(line: TextLine) -> Iterator[Entry]:
        text, at = line.bare, 0
        while at < len(text):
            if not (match := pattern.match(text, at)):
                raise CardError(
                    f"{quoted(text[at:])} is not a position and a card. "
                    "Write one like 17 QH."
                )
            card = Card.parse(match["card"])
            yield Entry(int(match["number"]), card, line.pegs)
            at = match.end()

    return read


def _annotated(line: TextLine) -> Iterator[Entry]:
    """One card and a note: its peg word, or the same card again."""
    if match := POSITION_AND_CARD.match(line.bare):
        card, note = Card.parse(match["card"]), line.bare[match.end() :]
        named = {Card.parse(m[0]) for m in LONE_CARD.finditer(note)}
        if named <= {card} and PEG.fullmatch(words := LONE_CARD.sub("", note)):
            word = words.strip() and (_as_typed(line, card) or words)
            pegs = {(Owner.CARD, "word"): word} if word else {}
            number = int(match["number"])
            return iter([Entry(number, card, {**pegs, **line.pegs})])
    return _numbered(NUMBER_FIRST)(line)


def _as_typed(line: TextLine, card: Card) -> str:
    """What follows the card, with the punctuation that `bare` has lost."""
    text = ", ".join(filter(None, line.cells)) or line.text
    ends = (m.end() for m in WHOLE_CARD.finditer(text) if _is(m[0], card))
    note = text[next(ends, len(text)) :].lstrip("\ufe0e\ufe0f")
    note = " ".join(note.split()).strip(AROUND_PEG)
    within = BRACKETED.fullmatch(note)
    return "".join(within.groups("")) if within else note


def _is(spelling: str, card: Card) -> bool:
    return Card.parse(spelling) == card


STYLES = [_plain, _numbered(NUMBER_FIRST), _numbered(CARD_FIRST), _annotated]


def _in_numbered_order(entries: list[Entry]) -> tuple[list[Entry], list[str]]:
    entry_at = _by_number(entries)
    first, last = min(entry_at), max(entry_at)
    if first > 1:
        raise BadStack(
            f"No card has position 1: the numbers start at {first}. Add the "
            "cards above it, or number these from 1."
        )
    numbers = range(first, last + 1)
    if gap := next((n for n in numbers if n not in entry_at), None):
        raise BadStack(
            f"No card has position {gap}. Number the cards from 1, without "
            "a gap."
        )
    notes = [] if first else ["The card numbered 0 is now at position 1."]
    return [entry_at[number] for number in numbers], notes


def _by_number(entries: list[Entry]) -> dict[int, Entry]:
    entry_at: dict[int, Entry] = {}
    for entry in entries:
        earlier = entry_at.setdefault(entry.number or 0, entry)
        if earlier is not entry:
            raise BadStack(
                f"Position {entry.number} is given twice: to the "
                f"{earlier.card} and the {entry.card}."
            )
    return entry_at
