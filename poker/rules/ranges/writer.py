"""A range as the short notation that reads back to it."""

from collections.abc import Iterator
from itertools import groupby

from poker.rules.ranges.range import Range
from poker.rules.ranges.starting_hands import (
    ALL_COMBOS,
    RANK_LETTERS,
    Combo,
    StartingHand,
    cards_of,
)

DOWNWARD = range(len(RANK_LETTERS) - 1, -1, -1)
# The lines along which “+” climbs: the pairs, then each top card's kickers.
LINES = [
    [StartingHand(rank, rank, "") for rank in DOWNWARD],
    *(
        [StartingHand(high, low, suffix) for low in DOWNWARD if low < high]
        for suffix in "so"
        for high in DOWNWARD
    ),
]


def write_range(hands: Range) -> str:
    if list(hands.weights.values()).count(1) == ALL_COMBOS:
        return "random"
    return ", ".join(token for line in LINES for token in _line(line, hands))


def _line(line: list[StartingHand], hands: Range) -> Iterator[str]:
    for weight, group in groupby(line, lambda h: _one_weight(h, hands)):
        run = list(group)
        if weight is None:
            yield from _combo_by_combo(run, hands)
        elif weight:
            yield _weighted(_run_name(run, top=line[0]), weight)


def _one_weight(hand: StartingHand, hands: Range) -> float | None:
    """The weight of all this hand's combinations, or None if they differ."""
    weights = {hands.weights.get(combo, 0.0) for combo in hand.combos}
    return weights.pop() if len(weights) == 1 else None


def _run_name(run: list[StartingHand], top: StartingHand) -> str:
    if len(run) == 1:
        return run[0].name
    if run[0] == top:
        return f"{run[-1].name}+"
    return f"{run[0].name}-{run[-1].name}"


def _combo_by_combo(run: list[StartingHand], hands: Range) -> Iterator[str]:
    for combo in (combo for hand in run for combo in hand.combos):
        if combo in hands.weights:
            yield _weighted(_combo_name(combo), hands.weights[combo])


def _combo_name(combo: Combo) -> str:
    return "".join(
        RANK_LETTERS[card.rank.number - 2] + card.suit.code.lower()
        for card in cards_of(combo)
    )


def _weighted(name: str, weight: float) -> str:
    return name if weight == 1 else f"{name}:{weight:.9f}".rstrip("0")
