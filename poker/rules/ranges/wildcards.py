"""The tokens that leave a rank or a suit open: A*, Axs, AxKy, *h*h."""

import re
from itertools import product

from poker.rules.ranges.notes import Notes
from poker.rules.ranges.starting_hands import RANK_LETTERS, SUITS, Combo

SUIT_LETTERS = "cdhs"
VARIABLES = {"w", "x", "y", "z"}  # The same letter is the same suit.
RANK, SUIT = "[2-9tjqka*x]", "[cdhswxyz]"
ANY_KICKER = re.compile(r"([2-9tjqka])[*x]([so]?)")
TWO_SLOTS = re.compile(rf"({RANK})({SUIT}?)({RANK})({SUIT}?)")
OPEN = re.compile(r"[*wxyz]")
PLAIN_LETTERS = str.maketrans("♣♦♥♠", SUIT_LETTERS)
# The suits of “Axs” and “Axo”, as variables.
SUFFIXES = {"": ("", ""), "s": ("x", "x"), "o": ("x", "y")}


def wildcard_combos(token: str, notes: Notes) -> list[Combo]:
    """The combinations that a token matches, or none for any other form."""
    spelling = token.lower().replace("10", "t").translate(PLAIN_LETTERS)
    if found := ANY_KICKER.fullmatch(spelling):
        if found[2] != "o":
            notes.add("any_suited" if found[2] else "any_kicker", token)
        one, other = SUFFIXES[found[2]]
        combos = _matching(found[1], one, "*", other)
        return [c for c in combos if not (found[2] and _is_pair(c))]
    found = TWO_SLOTS.fullmatch(spelling)
    if not found or not OPEN.search(spelling):
        return []
    # A lone variable, as in AKx, is more likely a slip than any suit.
    is_lone = found[2] + found[4] in VARIABLES
    return [] if is_lone else _matching(*found.groups())


def _matching(rank: str, suit: str, rank_2: str, suit_2: str) -> list[Combo]:
    pairs = list(product(_cards(rank, suit), _cards(rank_2, suit_2)))
    if {suit, suit_2} <= VARIABLES:
        is_suited = suit == suit_2
        pairs = [
            (a, b) for a, b in pairs if ((a - b) % SUITS == 0) == is_suited
        ]
    return sorted(
        {(max(pair), min(pair)) for pair in pairs if len({*pair}) > 1}
    )


def _cards(rank: str, suit: str) -> list[int]:
    ranks = _places(rank.upper(), RANK_LETTERS)
    return [r * SUITS + s for r in ranks for s in _places(suit, SUIT_LETTERS)]


def _places(letter: str, letters: str) -> list[int]:
    """The place of a letter, or every place if it is a wildcard."""
    named = [place for place, each in enumerate(letters) if each == letter]
    return named or list(range(len(letters)))


def _is_pair(combo: Combo) -> bool:
    return combo[0] // SUITS == combo[1] // SUITS
