"""The hands of a pattern range, found by their numbers."""

import numpy as np

from poker.rules.equity.holdings import Holdings, cards_in
from poker.rules.equity.values import SUITS, Array
from poker.rules.ranges import Range
from poker.rules.ranges.pattern_range import PatternRange, State, Step

# [set of suits]: the card mask of those suits' twos.
TWOS = (np.arange(16)[:, None] >> np.arange(SUITS) & 1) @ (
    1 << 16 * np.arange(SUITS)
)


def list_hands(hands: Range | PatternRange) -> Holdings:
    if isinstance(hands, Range):
        return Holdings.of(hands)
    return NumberedHands(hands).holdings(np.arange(len(hands)))


class NumberedHands:
    """A range's hands in a fixed order, so that any can be had unlisted.

    Within one rank, each step owns a run of numbers, one for each way to
    end the hand after it. Taking the step moves a number to its place in
    the runs of the next rank.
    """

    def __init__(self, hands: PatternRange) -> None:
        ranks = zip(hands.steps, hands.endings[1:], strict=True)
        self.runs = [_runs(steps, endings) for steps, endings in ranks]

    def holdings(self, numbers: Array) -> Holdings:
        masks = np.zeros(len(numbers), dtype=np.int64)
        for rank, (starts, shifts, twos) in enumerate(self.runs):
            steps = np.searchsorted(starts, numbers, side="right") - 1
            masks |= twos[steps] << rank
            numbers = numbers + shifts[steps]
        return Holdings.of_cards(cards_in(masks))


def _runs(
    steps: list[Step], endings: dict[State, int]
) -> tuple[Array, Array, Array]:
    """Each step's first number, its shift, and the suits that it takes."""
    firsts = dict(zip(endings, _starts([*endings.values()]), strict=True))
    open_steps = [step for step in steps if endings.get(step.target)]
    starts = _starts([endings[step.target] for step in open_steps])
    shifts = np.array([firsts[step.target] for step in open_steps]) - starts
    return starts, shifts, TWOS[[step.suits for step in open_steps]]


def _starts(lengths: list[int]) -> Array:
    return np.cumsum([0, *lengths])[:-1]
