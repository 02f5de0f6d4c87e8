"""Omaha hands as people write them: AhKhQd2c, AA**, AKQJds, random."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardsite.cards import Card, Rank, refuse_repeats
from cardsite.refusals import quoted
from poker.rules.errors import HalfAHand, RangeError
from poker.rules.games import Omaha
from poker.rules.ranges.reader import SEPARATOR, legible_cards
from poker.rules.ranges.tokens import EVERYTHING
from poker.rules.wording import for_count

LONGEST_TEXT = 500
MOST_PATTERNS = 20
# For each ending, how many suits may have two or more of the hand's cards.
SHAPES = {"": (0, 1, 2, 3), "r": (0,), "ss": (1,), "ds": (2, 3)}
SLOT = re.compile(r"(10|[2-9tjqka])([cdhs♣♦♥♠]?)|[*x]")
PATTERN = re.compile(rf"(?P<slots>(?:{SLOT.pattern})+)(?P<shape>r|ss|ds)?")
# AKQJs may mean “suited”, or the jack of spades.
LONE_S = re.compile(r"[0-9tjqka*x]{4,}s")

Slot = tuple[str, str]  # A rank and a suit as typed, each empty for any.


class Pattern(NamedTuple):
    """What a hand must hold. Its other cards may be anything."""

    size: int | None  # None for `random`, which takes the table's size.
    ranks: tuple[int, ...] = ()  # From 0, the two; those of `cards` too.
    cards: tuple[Card, ...] = ()
    suited: tuple[int, ...] = SHAPES[""]

    @property
    def has_any_suits(self) -> bool:
        return self.suited == SHAPES[""]


def read_patterns(text: str) -> list[Pattern]:
    """The patterns in a text. A hand need match only one of them."""
    if len(text) > LONGEST_TEXT:
        raise RangeError(f"Patterns take at most {LONGEST_TEXT} characters.")
    patterns = list(dict.fromkeys(map(_pattern, _tokens(text))))
    if not 0 < len(patterns) <= MOST_PATTERNS:
        raise RangeError(
            f"Give a hand, or 1 to {MOST_PATTERNS} patterns like AA**."
        )
    return patterns


def _tokens(text: str) -> Iterator[str]:
    """The text split at commas and spaces, but not within one hand."""
    for piece in [text] if _is_one_hand(text) else SEPARATOR.split(text):
        yield from [piece.strip()] if _is_one_hand(piece) else piece.split()


def _is_one_hand(text: str) -> bool:
    slots, _ = _slots(text)
    return 0 < len(slots) <= max(Omaha.hole_sizes)


def _slots(text: str) -> tuple[list[Slot], str]:
    """A token's cards and its ending, or no cards if it is illegible."""
    if cards := legible_cards(text):
        return [(card.rank.code, card.suit.code) for card in cards], ""
    if found := PATTERN.fullmatch("".join(text.lower().split())):
        return SLOT.findall(found["slots"]), found["shape"] or ""
    return [], ""


def _pattern(token: str) -> Pattern:
    if token.lower() in EVERYTHING:
        return Pattern(None)
    slots, shape = _slots(token)
    _refuse_unclear(token, len(slots))
    ranks = sorted(Rank.parse(rank).number - 2 for rank, _ in slots if rank)
    cards = sorted(Card(rank, suit) for rank, suit in slots if suit)
    refuse_repeats(cards)
    return Pattern(len(slots), tuple(ranks), tuple(cards), SHAPES[shape])


def _refuse_unclear(token: str, size: int) -> None:
    if LONE_S.fullmatch(token.lower()):
        raise RangeError(
            f"{quoted(token)} is ambiguous: end with ss for single-suited, "
            "or write the spade first."
        )
    if not size:
        raise RangeError(
            f"{quoted(token)} is not an Omaha hand or pattern. Write one "
            "like AhKhQd2c, AA**, AKQJds or random."
        )
    if size not in Omaha.hole_sizes:
        raise (HalfAHand if size < min(Omaha.hole_sizes) else RangeError)(
            for_count(
                size,
                f"{quoted(token)} is 1 card, and an Omaha hand is 4, 5 or 6. "
                "Write * for any card, as in AA**.",
                f"{quoted(token)} is {size} cards, and an Omaha hand is 4, 5 "
                "or 6. Write * for any card, as in AA**.",
            )
        )
