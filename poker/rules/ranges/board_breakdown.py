"""How a range hits a flop, turn or river."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import fsum

from cardsite.cards import refuse_repeats
from cardsite.refusals import Refusal, blamed_on, quoted
from poker.rules.deal_sizes import CardsOrText, read_board, read_cards
from poker.rules.errors import TooFewCards
from poker.rules.ranges.lines import DRAWS, LINES, MADE, Texture
from poker.rules.ranges.range import Range
from poker.rules.ranges.reader import read_range
from poker.rules.ranges.starting_hands import Combo
from poker.rules.ranges.weights import PLACES


@dataclass(frozen=True)
class BoardBreakdown:
    """A range sorted into lines. Every count is of weighted combinations."""

    hands: Range  # Less those that need a board card or a dead one.
    lines: dict[str, Range]

    @property
    def combinations(self) -> float:
        return weight_of(self.hands)

    @property
    def made(self) -> dict[str, float]:
        """By best hand. Each combination is on exactly one of these lines."""
        return {line: weight_of(self.lines[line]) for line in MADE}

    @property
    def draws(self) -> dict[str, float]:
        """By draw. A combination may be on several of these, or on none."""
        return {line: weight_of(self.lines[line]) for line in DRAWS}

    def narrowed(self, keep: Iterable[str]) -> Range:
        """The hands that are on any of these lines, at their own weights."""
        kept: dict[Combo, float] = {}
        for line in dict.fromkeys(keep):
            _refuse_unknown(line, self.lines)
            kept.update(self.lines[line].weights)
        return Range(kept)


def break_down(
    hands: Range | str, board: CardsOrText, dead: CardsOrText = ""
) -> BoardBreakdown:
    """A Hold'em range by made hand and by draw, on three to five cards."""
    with blamed_on("range"):
        whole = read_range(hands) if isinstance(hands, str) else hands
    if not (shown := read_board(board)):
        raise TooFewCards("Give a flop, a turn or a river.", "board")
    with blamed_on("dead"):
        refuse_repeats(seen := shown + read_cards(dead))
    live = whole.without(seen)
    return BoardBreakdown(live, _sorted_into_lines(live, Texture(shown)))


def weight_of(hands: Range) -> float:
    return round(fsum(hands.weights.values()), PLACES)


def _sorted_into_lines(hands: Range, texture: Texture) -> dict[str, Range]:
    lines: dict[str, dict[Combo, float]] = {line: {} for line in LINES}
    for combo, weight in hands.weights.items():
        for line in texture.lines_of(combo):
            lines[line][combo] = weight
    return {line: Range(weights) for line, weights in lines.items()}


def _refuse_unknown(line: str, lines: Collection[str]) -> None:
    if line not in lines:
        message = f"{quoted(line)} is not one of {', '.join(lines)}."
        raise Refusal(message, "keep")
