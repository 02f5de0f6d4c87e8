"""Positions that stand on a line of their own, above or below their cards."""

from collections.abc import Sequence

from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import WHOLE_CARD, TextLine


def join_captions(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Numbered lines, if every other line is numbers; else `lines`."""
    odd, even = lines[::2], lines[1::2]
    for numbers, cards in [(odd, even), (even, odd)]:
        if len(odd) == len(even) and all(map(_is_numbers, numbers)):
            return list(map(_joined, numbers, cards))
    return lines


def _is_numbers(line: TextLine) -> bool:
    return all(word.isdecimal() for word in line.words)


def _joined(numbers: TextLine, cards: TextLine) -> TextLine:
    if len(WHOLE_CARD.findall(cards.bare)) != len(numbers.words):
        raise BadStack(
            f"Line {cards.number} needs one card for each number on line "
            f"{numbers.number}."
        )
    each = iter(numbers.words)
    text = WHOLE_CARD.sub(lambda card: f"{next(each)}. {card[0]}", cards.bare)
    return TextLine(cards.number, text)
