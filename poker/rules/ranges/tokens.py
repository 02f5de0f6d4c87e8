"""The tokens that name whole starting hands: AKs, TT+, 99-66, 15%-30%."""

import re

from cardsite.refusals import quoted
from poker.rules.errors import RangeError
from poker.rules.games import Game
from poker.rules.ranges.notes import Notes
from poker.rules.ranges.starting_hands import (
    GRID,
    RANK_LETTERS,
    StartingHand,
    strongest,
)

NUMBER = r"[0-9]{1,3}(?:\.[0-9]{1,20})?|\.[0-9]{1,20}"
HAND = r"((?:10|[2-9tjqka]){2}[so]?)"
HANDS = re.compile(rf"{HAND}(?:([-+])|-{HAND})?")
PERCENTS = re.compile(rf"(?:({NUMBER})%?-)?({NUMBER})%")
EVERYTHING = {"random", "any"}
TOP_RANK = len(RANK_LETTERS) - 1

Ends = tuple[StartingHand, StartingHand]


def starting_hands(
    token: str, notes: Notes, game: Game
) -> list[StartingHand] | None:
    """The starting hands that a token names, or None for any other form."""
    spelling = token.lower()
    if spelling in EVERYTHING:
        return list(GRID)
    if found := PERCENTS.fullmatch(spelling):
        ends = float(found[1] or 0), float(found[2])
        return _band(ends, token, notes, game)
    if found := HANDS.fullmatch(spelling):
        run = _run(*_ends(found, token, notes), token)
        return [cell for hand in run for cell in _cells(hand)]
    return None


def _band(
    ends: tuple[float, float], token: str, notes: Notes, game: Game
) -> list[StartingHand]:
    """The strongest hands up to one percentage, less those up to another."""
    low, high = sorted(ends)
    if high > 100:
        raise RangeError(f"{quoted(token)} is more than every hand.")
    if low > 0 or 0 < high < 100:
        notes.add("top", token)
    return strongest(high, game)[len(strongest(low, game)) :]


def _ends(found: re.Match[str], token: str, notes: Notes) -> Ends:
    start = _hand(found[1], token)
    if found[2] == "+":
        return start, _top_of(start, token, notes)
    if found[2] == "-":
        end = start._replace(high=0 if start.is_pair else start.high, low=0)
        notes.add("downward", token, first=start.name, last=end.name)
        return start, end
    return _alike(start, _hand(found[3] or found[1], token), token, notes)


def _top_of(start: StartingHand, token: str, notes: Notes) -> StartingHand:
    if start.is_pair:
        return StartingHand(TOP_RANK, TOP_RANK, "")
    if start.low + 1 == start.high < TOP_RANK:
        top = StartingHand(TOP_RANK, TOP_RANK - 1, start.suffix)
        notes.add("connector", token, hand=start.name, top=top.name)
    return start._replace(low=start.high - 1)


def _alike(
    start: StartingHand, end: StartingHand, token: str, notes: Notes
) -> Ends:
    """The ends of a run, where one's s or o stands for both, as in AK-87s."""
    if bool(start.suffix) != bool(end.suffix):
        suffix = start.suffix or end.suffix
        start, end = start._replace(suffix=suffix), end._replace(suffix=suffix)
        notes.add("one_suffix", token, first=start.name, last=end.name)
    return start, end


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
    shapes = {(end.suffix, end.is_pair) for end in (first, last)}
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
    if hand.suffix or hand.is_pair:
        return [hand]
    return [hand._replace(suffix=suffix) for suffix in "so"]
