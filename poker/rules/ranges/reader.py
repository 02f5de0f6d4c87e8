"""Range notation, as people type it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product

from cardsite.cards import Card, CardError, parse_cards, refuse_repeats
from cardsite.refusals import quoted
from poker.rules.errors import HalfAHand, RangeError
from poker.rules.holdem import HOLE_SIZE
from poker.rules.ranges.range import Range
from poker.rules.ranges.starting_hands import Combo, combo_of
from poker.rules.ranges.tokens import NUMBER, PERCENT, starting_hands
from poker.rules.wording import count_cards

LONGEST_RANGE = 20_000  # Room for every combination with its own weight.
MOST_NAMED = 20_000
SEPARATOR = re.compile(r"[,;\r\n\ufeff]")
DASH = re.compile(r"[‐-―−]")
SPARE_SPACE = re.compile(r" (?=[-:+%])|(?<=[-:]) ")
DECIMAL_COMMA = re.compile(r": ?0,[0-9]+(?![\w+-])")
WEIGHT = re.compile(rf"({NUMBER})(%?)")


def read_range(text: str) -> Range:
    """A hand or a range. A combination keeps the last weight given to it."""
    _refuse_unreadable(text)
    named = list(islice(_weighted_combos(text), MOST_NAMED + 1))
    if len(named) > MOST_NAMED:
        raise RangeError(
            f"A range names at most {MOST_NAMED:,} combinations, repeats "
            "included."
        )
    return Range({combo: each for combo, each in dict(named).items() if each})


def names_a_percentage(text: str) -> bool:
    names = (token.partition(":")[0] for token in _tokens(text))
    return any(map(PERCENT.fullmatch, names))


def _weighted_combos(text: str) -> Iterator[tuple[Combo, float]]:
    for token in _tokens(text):
        name, colon, weight = token.partition(":")
        combos = _combos(name or token)
        yield from product(combos, [_weight(weight, token) if colon else 1.0])


def _refuse_unreadable(text: str) -> None:
    if len(text) > LONGEST_RANGE:
        raise RangeError(f"A range has at most {LONGEST_RANGE:,} characters.")
    if found := DECIMAL_COMMA.search(text):
        raise RangeError(
            f"{quoted(found[0])} is ambiguous: write a weight with a point, "
            "as in AKs:0.5, or put a space after the comma."
        )


def _tokens(text: str) -> Iterator[str]:
    """The text split at commas and spaces, but not within one hand."""
    pieces = [text] if _is_hand(text) else SEPARATOR.split(text)
    for piece in pieces:
        tidy = SPARE_SPACE.sub("", " ".join(DASH.sub("-", piece).split()))
        name, _, weight = tidy.partition(":")
        is_hand = " " in name and " " not in weight and _is_hand(name)
        yield from [tidy] if is_hand else tidy.split()


def _is_hand(text: str) -> bool:
    return len(legible_cards(text)) == HOLE_SIZE


def legible_cards(text: str) -> list[Card]:
    with suppress(CardError):
        return parse_cards(text, limit=9)
    return []


def _combos(name: str) -> list[Combo]:
    hands = starting_hands(name)
    if hands is None:
        return [_one_hand(name)]
    return [combo for hand in hands for combo in hand.combos]


def _one_hand(name: str) -> Combo:
    cards = legible_cards(name)
    if not cards:
        raise RangeError(
            f"{quoted(name)} is not a hand or a range. Write one like "
            "AhKh, AKs, TT+, A5s-A2s, 15% or random."
        )
    if len(cards) != HOLE_SIZE:
        raise (HalfAHand if len(cards) == 1 else RangeError)(
            f"{quoted(name)} is {count_cards(len(cards))}, and a hand is 2. "
            "Put commas between hands."
        )
    refuse_repeats(cards)
    return combo_of(cards)


def _weight(text: str, token: str) -> float:
    if found := WEIGHT.fullmatch(text):
        weight = round(float(found[1]) / (100 if found[2] else 1), 9)
        if weight <= 1:
            return weight
    raise RangeError(
        f"{quoted(token)} needs a weight from 0 to 1, as in AKs:0.5."
    )
