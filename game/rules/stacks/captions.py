"""Positions that do not stand beside their cards, put beside them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise

from cardsite.cards.notation import RANK, SUIT
from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import LONE_CARD, WHOLE_CARD, TextLine
from game.rules.stacks.prose import is_prose

# A mark or a card ends it, so that “1 - 4 of Clubs” is no range.
RANGE = re.compile(
    r"\W*+(?:(?:cards|positions?|pos) )?(\d{1,3}) ?(?:[-–—]|to) ?(\d{1,3})"
    rf"(?:\W*+$|\** ?[:)\]=]|\.?\s++(?={RANK} ?(?:of )?(?:{SUIT})))",
    re.IGNORECASE,
)
CARD_AND_WORDS = re.compile(
    rf"[-•* ]*+{WHOLE_CARD.pattern}\ufe0f? ?[-–—:=(\t]\D+", re.IGNORECASE
)


def spell_out_ranges(lines: Sequence[TextLine]) -> list[TextLine]:
    """“1-3: 4C 2H 7D” as numbered cards. They may go on over more lines."""
    starts = [at for at, line in enumerate(lines) if _begins_a_range(line)]
    spelled = list(lines)
    for start, end in pairwise([*starts, len(lines)]):
        spelled[start:end] = _spelled_out(*lines[start:end])
    return [line for line in spelled if line.words]


def number_pegged(lines: list[TextLine]) -> list[TextLine]:
    """Numbers a list in which every card has words, as in “4C - sailor”."""
    with_cards = [line for line in lines if LONE_CARD.search(line.text)]
    if len(with_cards) < 2 or not all(map(_is_pegged, with_cards)):
        return lines
    numbered = {
        line.number: replace(line, text=f"{position}. {line.text}")
        for position, line in enumerate(with_cards, start=1)
    }
    return [numbered.get(line.number, line) for line in lines]


def join_captions(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Numbered lines, if every other line is numbers; else `lines`."""
    odd, even = lines[::2], lines[1::2]
    for numbers, cards in [(odd, even), (even, odd)]:
        if len(odd) == len(even) and all(map(_is_numbers, numbers)):
            return list(map(_joined, numbers, cards))
    return lines


def _begins_a_range(line: TextLine) -> bool:
    """Alone on its line, “Cards 1-13” is only a title."""
    is_title = not LONE_CARD.search(line.text) and is_prose(line)
    return not (line.under_header or is_title) and bool(RANGE.match(line.text))


def _spelled_out(labelled: TextLine, *below: TextLine) -> list[TextLine]:
    _, first, last, rest = RANGE.split(labelled.text, maxsplit=1)
    lines = [TextLine(labelled.number, rest), *below]
    _check_count(int(first), int(last), lines)
    numbers = count(int(first))
    return [ln if is_prose(ln) else _numbered(numbers, ln) for ln in lines]


def _check_count(first: int, last: int, lines: list[TextLine]) -> None:
    """A mistyped card is left for the listing to name."""
    text = " ".join(line.bare for line in lines if not is_prose(line))
    others, found = WHOLE_CARD.subn("", text)
    if found != last - first + 1 and not re.search(r"\w", others):
        raise BadStack(
            f"Line {lines[0].number} needs one card for each position from "
            f"{first} to {last}, but has {found}."
        )


def _is_pegged(line: TextLine) -> bool:
    match = CARD_AND_WORDS.fullmatch("\t".join(line.cells))
    return bool(match) and len(LONE_CARD.findall(line.text)) == 1


def _is_numbers(line: TextLine) -> bool:
    return all(word.isdecimal() for word in line.words)


def _joined(numbers: TextLine, cards: TextLine) -> TextLine:
    if len(WHOLE_CARD.findall(cards.bare)) != len(numbers.words):
        raise BadStack(
            f"Line {cards.number} needs one card for each number on line "
            f"{numbers.number}."
        )
    return _numbered(iter(numbers.words), cards)


def _numbered(numbers: Iterator[object], cards: TextLine) -> TextLine:
    text = WHOLE_CARD.sub(lambda m: f"{next(numbers)}. {m[0]}", cards.bare)
    return TextLine(cards.number, text)
