"""Telling a title or a footnote from a mistyped card."""

import re
from collections.abc import Sequence

from cardsite.cards import FULL_DECK
from cardsite.cards.notation import CARD, RANK, SUIT, not_a_card
from cardsite.refusals import quoted
from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import TextLine
from game.rules.stacks.listing import JOKER, POSITION_AND_CARD

CARD_WORD = re.compile(rf"{RANK}|{SUIT}|of|jokers?", re.IGNORECASE)
HEADING_WORD = re.compile(
    r"(pos|position|no|number|card|value|rank|suit|front|back)s?",
    re.IGNORECASE,
)
# “Kings” would otherwise be King and S.
PLURAL = re.compile(r"[a-z]{3,5}s", re.IGNORECASE)
WHICH_JOKER = re.compile(
    r"\b(?:red|black|big|little|small|colou?r(?:ed)?|[ab12])\b", re.IGNORECASE
)
HALF_A_CARD = re.compile(rf"\b(?:{RANK} of|of (?:{SUIT}))\b", re.IGNORECASE)


def is_prose(line: TextLine) -> bool:
    """Whether at least half of its words have nothing to do with cards."""
    if line.under_header or line.is_numbered:
        return False
    if POSITION_AND_CARD.match(line.bare) or _is_joker(line):
        return False
    words = [word for word in line.words if not word.isdigit()]
    plain = [w for w in words if not (CARD_WORD.fullmatch(w) or _is_code(w))]
    wordy = any(re.search(r"[^\W\d]{3}", word) for word in plain)
    return wordy and 2 * len(plain) >= len(words)


def split_label(lines: list[TextLine]) -> list[TextLine]:
    """“My stack: 4C 2H 7D” is a title and its cards on one line."""
    if not lines or lines[0].under_header:
        return lines
    parts = [TextLine(lines[0].number, t) for t in lines[0].text.split(":", 1)]
    if is_prose(parts[0]) and any(map(_is_code, parts[-1].words)):
        return parts + lines[1:]
    return lines


def title_of(lines: Sequence[TextLine]) -> str:
    """The first line, if it is prose and not a row of column headings."""
    if not lines or not is_prose(lines[0]):
        return ""
    if all(HEADING_WORD.fullmatch(word) for word in lines[0].words):
        return ""
    return " ".join(lines[0].text.strip("#*_=:-– ").split())


def check_prose(lines: Sequence[TextLine], cards_read: int) -> list[str]:
    """Warnings about prose passed over. Unless all 52 cards were found it
    may hide one, so then it can only be a title."""
    if cards_read >= len(FULL_DECK):
        return []
    notes, in_title = [], True
    for line in lines:
        if not is_prose(line):
            in_title = False
        elif not in_title or _holds_a_card(line):
            raise BadStack(f"Line {line.number}: {not_a_card(line.text)}")
        elif CARD_WORD.fullmatch(line.words[0]):
            notes.append(f"{quoted(line.text)} was taken as a title.")
    return notes


def _is_joker(line: TextLine) -> bool:
    """Passing over “Red joker” would shift every card below it."""
    return bool(JOKER.fullmatch(WHICH_JOKER.sub("", line.bare).strip()))


def _holds_a_card(line: TextLine) -> bool:
    codes = [w for w in line.words if _is_code(w) and not w.islower()]
    return bool(codes or HALF_A_CARD.search(line.bare))


def _is_code(word: str) -> bool:
    rest = CARD.sub("", word).strip("\ufe0e\ufe0f")
    return not rest and not PLURAL.fullmatch(word)
