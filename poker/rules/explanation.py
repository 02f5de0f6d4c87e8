"""Why a pot went where it did, in one sentence."""

from collections.abc import Callable, Sequence

from poker.rules.strength import Category, Strength
from poker.rules.wording import (
    RANK_NAMES,
    listed,
    phrase,
    players_named,
    plural,
)

# How many of a strength's ranks its phrase names. The rest are kickers.
NAMED_RANKS = dict.fromkeys(Category, 1) | {
    Category.TWO_PAIR: 2,
    Category.FULL_HOUSE: 2,
    Category.STRAIGHT: 5,
    Category.STRAIGHT_FLUSH: 5,
}
ORDINALS = ("first", "second", "third", "fourth", "fifth")


def explain(
    strengths: Sequence[Strength], board_plays: bool, is_over: bool
) -> str:
    second, best = sorted(strengths)[-2:]
    if best == second:
        who = _who(strengths, lambda each: each)
        return _split(who, best, board_plays, is_over)
    if phrase(best) == phrase(second):
        who = _who(strengths, phrase)
        return f"{who} have {phrase(best)}; {_kicker(best, second)}."
    if _first_group(best) == _first_group(second):
        who = _who(strengths, _first_group)
        return f"{who} have {_lower_pair(best, second)}."
    return _outranks(best, second)


def why_beaten(best: Strength, own: Strength) -> str:
    """For one player, whose hand need not be the second best."""
    if best == own:
        return ""
    if phrase(best) == phrase(own):
        return f"{_kicker(best, own).capitalize()}."
    if _first_group(best) == _first_group(own):
        higher, lower = plural(best.ranks[1]), plural(own.ranks[1])
        return f"{higher.capitalize()} beat {lower}."
    return f"Loses to {phrase(best)}."


def counterfeit(
    own: Strength, held: Sequence[int], board: Sequence[int]
) -> str:
    """A player's own pair, pushed out by two higher ones."""
    if own.category is Category.TWO_PAIR:
        for rank in set(held) - set(own.ranks[:2]):
            if [*held, *board].count(rank) == 2:
                return f"A third pair, the {plural(rank)}, does not count."
    return ""


def _outranks(best: Strength, second: Strength) -> str:
    comma = "," if "," in phrase(best) else ""
    return f"{phrase(best).capitalize()}{comma} beats {phrase(second)}."


def _first_group(strength: Strength) -> tuple[int, int]:
    return strength.level, strength.ranks[0]


def _who(
    strengths: Sequence[Strength], aspect: Callable[[Strength], object]
) -> str:
    """Those whose hands are like the best one in this aspect."""
    best = aspect(max(strengths))
    seats = [n for n, each in enumerate(strengths) if aspect(each) == best]
    if len(seats) < len(strengths):
        return players_named(seats)
    return "Both" if len(seats) == 2 else "All"


def _split(who: str, best: Strength, board_plays: bool, is_over: bool) -> str:
    hand = phrase(best) + _with_kickers(best)
    if not is_over:
        return f"{who} have {hand}."
    if board_plays:
        return f"{who} play the board: {hand}, so the pot is split."
    return f"{who} have {hand}; only five cards count, so the pot is split."


def _with_kickers(strength: Strength) -> str:
    kickers = strength.ranks[NAMED_RANKS[strength.category] :]
    if not kickers:
        return ""
    names = listed([RANK_NAMES[rank] for rank in kickers])
    if len(kickers) > 1:
        return f", with {names}"
    return f", with {'an' if names[0] in 'ae' else 'a'} {names} kicker"


def _kicker(best: Strength, second: Strength) -> str:
    pairs = enumerate(zip(best.ranks, second.ranks, strict=True))
    place, ranks = next(each for each in pairs if len(set(each[1])) == 2)
    higher, lower = (RANK_NAMES[rank] for rank in ranks)
    if best.category is Category.FLUSH:
        return f"on the {ORDINALS[place]} card, the {higher} beats the {lower}"
    return f"the {higher} kicker beats the {lower}"


def _lower_pair(best: Strength, second: Strength) -> str:
    """Two pair and full houses whose first group is the same."""
    first, higher = map(plural, best.ranks[:2])
    shared = f"two pair, {first} up"
    if best.category is Category.FULL_HOUSE:
        shared = f"a full house with three {first}"
    return f"{shared}; {higher} beat {plural(second.ranks[1])}"
