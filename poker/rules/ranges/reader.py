"""Range notation, as people type it and as other tools write it."""

import re
from contextlib import suppress

from cardsite.cards import Card, CardError, parse_cards, refuse_repeats
from cardsite.refusals import quoted
from poker.rules.deal_sizes import HOLE_SIZE
from poker.rules.errors import HalfAHand, RangeError
from poker.rules.games import HOLDEM, Game
from poker.rules.ranges.notes import Notes
from poker.rules.ranges.range import Range
from poker.rules.ranges.starting_hands import COMBO_NAMES, Combo, combo_of
from poker.rules.ranges.tokens import starting_hands
from poker.rules.ranges.weights import (
    WEIGHT_TAG,
    Weigher,
    refuse_decimal_comma,
)
from poker.rules.ranges.wildcards import wildcard_combos

LONGEST_RANGE = 50_000  # Room for every combination, weighted in brackets.
MOST_NAMED = 20_000
SEPARATOR = re.compile(r"[,;\r\n\ufeff]")
BRACKETED = re.compile(r"\[[^\[\]/0-9]*+(?:[0-9]++[^\[\]0-9.%]++)*\]")
SPARE_SPACE = re.compile(r" (?:(?=[-:@+%])|(?<=[-:@!] ))")
WEIGHT_MARK = re.compile(r"[:@]")
DASH = re.compile(r"[‐-―−]")
BRACE = re.compile(r"[{}]")
BY_SPELLING = {
    spelling.lower(): combo
    for combo, name in COMBO_NAMES.items()
    for spelling in (name, name[2:] + name[:2])
}


def read_range(text: str, game: Game = HOLDEM) -> Range:
    """A hand or a range. A combination keeps the last weight given to it.

    The game says which hands are the strongest, for a token such as 15%.
    """
    if combo := BY_SPELLING.get(text.lower()):
        return Range({combo: 1.0})
    return RangeReader(game).read(text)


def legible_cards(text: str) -> list[Card]:
    with suppress(CardError):
        return parse_cards(text, limit=9)
    return []


class RangeReader:
    """One range, built up a token at a time."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.weights: dict[Combo, float] = {}
        self.notes = Notes()
        self.named = 0

    def read(self, text: str) -> Range:
        for token, weight in Weigher(self.notes).weigh(_tokens(text)):
            if combo := BY_SPELLING.get(token.lower()):
                self.weights[combo] = weight
            else:
                self._add(token, weight)
        held = {combo: each for combo, each in self.weights.items() if each}
        return Range(held, self.notes.sentences)

    def _add(self, token: str, weight: float) -> None:
        name, *exclusions = token.split("!")
        given = dict.fromkeys(self._counted(name) if name else [], weight)
        for exclusion in exclusions:
            for combo in self._counted(exclusion):
                # With nothing before it, “!AA” acts on all that came earlier.
                (given if name else self.weights).pop(combo, None)
        self.weights.update(given)

    def _counted(self, name: str) -> list[Combo]:
        """A name's combinations, which count towards the limit."""
        combos = _combos(name, self.notes, self.game)
        self.named += len(combos)
        if self.named > MOST_NAMED:
            raise RangeError(
                f"A range names at most {MOST_NAMED:,} combinations, repeats "
                "included."
            )
        return combos


def _tokens(text: str) -> list[str]:
    """The text split at commas and spaces, but not within one hand."""
    if len(text) > LONGEST_RANGE:
        raise RangeError(f"A range has at most {LONGEST_RANGE:,} characters.")
    refuse_decimal_comma(text)
    tokens = []
    for piece in _pieces(BRACE.sub(",", DASH.sub("-", text))):
        words = piece.split()
        tokens += _spaced_tokens(words) if len(words) > 1 else words
    return tokens


def _pieces(text: str) -> list[str]:
    """What stands between commas. A weight's tag is a piece of its own."""
    if _is_hand(text):
        return [_closed_up(text)]
    text = BRACKETED.sub(lambda found: f" {_closed_up(found[0])} ", text)
    if "[" in text:
        text = ",".join(WEIGHT_TAG.split(text))
    return list(filter(None, SEPARATOR.split(text)))


def _closed_up(text: str) -> str:
    """Cards with nothing between them, or else the text as it is."""
    return "".join(card.code for card in legible_cards(text)) or text


def _spaced_tokens(words: list[str]) -> list[str]:
    tidy = SPARE_SPACE.sub("", " ".join(words))
    name, *weight = WEIGHT_MARK.split(tidy, maxsplit=1)
    is_hand = " " in name and " " not in "".join(weight) and _is_hand(name)
    return [tidy] if is_hand else tidy.split()


def _is_hand(text: str) -> bool:
    return len(legible_cards(text)) == HOLE_SIZE


def _combos(name: str, notes: Notes, game: Game) -> list[Combo]:
    if combo := BY_SPELLING.get(name.lower()):
        return [combo]
    hands = starting_hands(name, notes, game)
    if hands is None:
        return wildcard_combos(name, notes) or [_one_hand(name)]
    return [combo for hand in hands for combo in hand.combos]


def _one_hand(name: str) -> Combo:
    cards = legible_cards(name)
    if not cards:
        raise RangeError(
            f"{quoted(name)} is not a hand or a range. Write one like "
            "AhKh, AKs, TT+, A5s-A2s, 15% or random."
        )
    if len(cards) == 1:
        raise HalfAHand(
            f"{quoted(name)} is 1 card, and a hand is 2. Put commas between "
            "hands."
        )
    if len(cards) > HOLE_SIZE:
        raise RangeError(
            f"{quoted(name)} is {len(cards)} cards, and a hand is 2. Put "
            "commas between hands."
        )
    refuse_repeats(cards)
    return combo_of(cards)
