"""Every spelling of a card, reduced to a rank code and a suit code."""

import re
from collections.abc import Iterable, Iterator

from cardsite.cards.errors import CardError
from cardsite.refusals import quoted


def _by_spelling(table: dict[str, str]) -> dict[str, str]:
    return {
        spelling: code
        for code, spellings in table.items()
        for spelling in [code.lower(), *spellings.split()]
    }


RANK_CODES = _by_spelling({
    "2": "two deuce", "3": "three", "4": "four", "5": "five", "6": "six",
    "7": "seven", "8": "eight", "9": "nine", "10": "ten t", "J": "jack",
    "Q": "queen", "K": "king", "A": "ace 1",
})  # fmt: skip
SUIT_CODES = _by_spelling({
    "C": "clubs club ♣ ♧", "D": "diamonds diamond ♦ ♢",
    "H": "hearts heart ♥ ♡", "S": "spades spade ♠ ♤",
})  # fmt: skip

# Unicode gives each suit a row of 16, with a Knight after the Jack.
GLYPHS = {
    chr(row + offset): (rank, suit)
    for row, suit in zip(range(0x1F0A0, 0x1F0E0, 16), "SHDC", strict=True)
    for offset, rank in enumerate(
        ["A", *map(str, range(2, 11)), "J", "Knight", "Q", "K"], start=1
    )
}
VARIATION_SELECTORS = "\ufe0e\ufe0f"


def _longest_first(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


# No digit may touch a numeric rank, or "S12H" would read as two cards.
RANK = rf"(?:{_longest_first(RANK_CODES)})(?!(?<=\d)\d)"
SUIT = _longest_first(SUIT_CODES)
SPACE = r"[^\S\r\n]*+"
CARD = re.compile(
    rf"(?P<rank>{RANK}){SPACE}(?:of{SPACE})?(?P<suit>{SUIT})"
    rf"|(?P<lead>{SUIT})[{VARIATION_SELECTORS}]?{SPACE}(?P<tail>{RANK})"
    rf"|(?P<glyph>[{''.join(GLYPHS)}])",
    re.IGNORECASE,
)
# A dash may stand between two cards, but not first or last.
GAP = re.compile(
    rf"(?:[\s,;|\[\]\ufeff{VARIATION_SELECTORS}]|(?<!^)[-–—](?!$))*+"
)
WORD = re.compile(r"[^\s,;]+")


def rank_code(text: object) -> str:
    return _look_up(text, RANK_CODES, "rank. Use 2 to 10, J, Q, K or A")


def suit_code(text: object) -> str:
    return _look_up(text, SUIT_CODES, "suit. Use C, D, H or S")


def scan(text: str) -> Iterator[tuple[str, str]]:
    """The (rank, suit) of each card in `text`, read no further than asked."""
    position = _skip_gap(text, 0)
    while position < len(text):
        match = CARD.match(text, position)
        if match is None:
            raise not_a_card(_word_at(text, position))
        yield _spelled_by(match)
        position = _skip_gap(text, match.end())


def not_a_card(text: str) -> CardError:
    return CardError(
        f"{quoted(text)} is not a card. Write one like QH, 10♠ or "
        "ace of clubs."
    )


def _look_up(text: object, codes: dict[str, str], advice: str) -> str:
    spelling = str(text).strip().rstrip(VARIATION_SELECTORS).casefold()
    if spelling not in codes:
        raise CardError(f"{quoted(text)} is not a {advice}.")
    return codes[spelling]


def _skip_gap(text: str, position: int) -> int:
    gap = GAP.match(text, position)
    return gap.end() if gap else position


def _word_at(text: str, position: int) -> str:
    return next(w[0] for w in WORD.finditer(text) if w.end() > position)


def _spelled_by(match: re.Match[str]) -> tuple[str, str]:
    if not match["glyph"]:
        return match["rank"] or match["tail"], match["suit"] or match["lead"]
    rank, suit = GLYPHS[match["glyph"]]
    if rank == "Knight":
        raise CardError(
            f"{quoted(match[0])} is a Knight, which a 52-card deck lacks."
        )
    return rank, suit
