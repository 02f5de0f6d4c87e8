"""What each player of an equity job may hold, in their game's notation."""

from collections.abc import Sequence

from cardsite.refusals import quoted
from poker.rules.deal_sizes import check_same_size
from poker.rules.errors import RangeError, at_seat
from poker.rules.games import Game
from poker.rules.ranges import Range, read_range
from poker.rules.ranges.pattern_range import PatternRange
from poker.rules.ranges.patterns import Pattern, read_patterns
from poker.rules.ranges.reader import legible_cards
from poker.rules.ranges.starting_hands import combo_of

Hands = Range | PatternRange


def read_players(names: Sequence[str], game: Game) -> tuple[list[Hands], int]:
    """Each player's possible hands, and the number of cards in a hand."""
    return READERS[game.notation](names, game)


def is_quick_to_plan(names: Sequence[str], game: Game) -> bool:
    """Whether a job's planning is sure to be short, as judged from its text.

    Planning lists the ways to deal the ranges, which two alone need not.
    """
    unknown = [
        n for n in names if len(legible_cards(n)) not in game.hole_sizes
    ]
    if game.notation == "ranges" and len(names) == 2:
        return True
    return len(unknown) <= (1 if game.notation == "ranges" else 0)


def _read_ranges(names: Sequence[str], game: Game) -> tuple[list[Hands], int]:
    ranges: list[Hands] = []
    for seat, name in enumerate(names):
        with at_seat(seat):
            ranges.append(_read_range(name, game))
    return ranges, game.hole_sizes[0]


def _read_range(name: str, game: Game) -> Range:
    hands = read_range(name, game)
    game.read_cards(hands.known_cards)
    if game.removed_cards:
        hands = hands.without(game.removed_cards)
    if hands:
        return hands
    advice = "Give a hand or a range, like AhKh or TT+."
    raise RangeError(
        f"{quoted(name)} holds no hands. {advice}" if name else advice
    )


def _read_patterns(
    names: Sequence[str], game: Game
) -> tuple[list[Hands], int]:
    players: list[list[Pattern]] = []
    sizes: list[int] = []
    for seat, name in enumerate(names):
        with at_seat(seat):
            players.append(read_patterns(name))
            sizes += [each.size for each in players[seat] if each.size]
            check_same_size(sizes)
    size = sizes[0] if sizes else game.hole_sizes[0]
    return [_matching(patterns, size) for patterns in players], size


def _matching(patterns: Sequence[Pattern], size: int) -> Hands:
    """A plain range if every card is named, as for a known hand."""
    if all(len(p.cards) == size and p.has_any_suits for p in patterns):
        return Range({combo_of(each.cards): 1.0 for each in patterns})
    return PatternRange(frozenset(patterns), size)


READERS = {"ranges": _read_ranges, "patterns": _read_patterns}
