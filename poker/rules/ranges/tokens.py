"""The tokens that name whole starting hands: AKs, TT+, 99-66, 15%."""

import re

from cardsite.refusals import quoted
from poker.rules.errors import RangeError
from poker.rules.ranges.starting_hands import (
    GRID,
    RANK_LETTERS,
    StartingHand,
    strongest,
)

NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,20})?|\.[0-9]{1,20}"
HAND = r"((?:10|[2-9tjqka]){2}[so]?)"
HANDS = re.compile(rf"{HAND}(?:(\+)|-{HAND})?")
PERCENT = re.compile(rf"({NUMBER})%")
EVERYTHING = {"random", "any"}
TOP_RANK = len(RANK_LETTERS) - 1


def starting_hands(token: str) -> list[StartingHand] | None:
    """The starting hands that a token names, or None for any other form."""
    spelling = token.lower()
    if spelling in EVERYTHING:
        return list(GRID)
    if found := PERCENT.fullmatch(spelling):
        if float(found[1]) > 100:
            raise RangeError(f"{quoted(token)} is more than every hand.")
        return strongest(float(found[1]))
    if found := HANDS.fullmatch(spelling):
        run = _run(*_ends(found, token), token)
        return [cell for hand in run for cell in _cells(hand)]
    return None


def _ends(
    found: re.Match[str], token: str
) -> tuple[StartingHand, StartingHand]:
    start = _hand(found[1], token)
    if not found[2]:
        return start, _hand(found[3] or found[1], token)
    if start.high == start.low:
        return start, StartingHand(TOP_RANK, TOP_RANK, "")
    return start, start._replace(low=start.high - 1)


def _hand(text: str, token: str) -> StartingHand:
    letters = text.replace("10", "t")
    low, high = sorted(map(RANK_LETTERS.index, letters[:2].upper()))
    if low == high and letters[2:]:
        raise RangeError(f"{quoted(token)} is a pair, so it takes no s or o.")
    return StartingHand(high, low, letters[2:])


def _run(
    one: StartingHand, other: StartingHand, token: str
) -> list[StartingHand]:
    """The hands between two ends: the kicker rises, or both cards do."""
    first, last = sorted([one, other])
    rise, steps = last.high - first.high, last.low - first.low
    shapes = {(end.suffix, end.high == end.low) for end in (first, last)}
    if rise not in (0, steps) or len(shapes) > 1:
        raise RangeError(
            f"{quoted(token)} is not a run. Write one like 99-66, A5s-A2s "
            "or T9s-54s."
        )
    return [
        first._replace(high=first.high + min(rise, step), low=first.low + step)
        for step in range(steps + 1)
    ]


def _cells(hand: StartingHand) -> list[StartingHand]:
    """The grid's cells for a hand: AK is both AKs and AKo."""
    if hand.suffix or hand.high == hand.low:
        return [hand]
    return [hand._replace(suffix=suffix) for suffix in "so"]
