"""A range as notation that reads back to it, here or in another tool."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from poker.rules.ranges.range import Range
from poker.rules.ranges.starting_hands import (
    ALL_COMBOS,
    COMBO_NAMES,
    RANK_LETTERS,
    StartingHand,
)
from poker.rules.ranges.weights import PLACES

DOWNWARD = range(len(RANK_LETTERS) - 1, -1, -1)
# The ladders along which “+” climbs: the pairs, then each top card's kickers.
LADDERS = [
    [StartingHand(rank, rank, "") for rank in DOWNWARD],
    *(
        [StartingHand(high, low, suffix) for low in DOWNWARD if low < high]
        for suffix in "so"
        for high in DOWNWARD
    ),
]

Token = tuple[str, float]  # A name and its weight.


def write_range(hands: Range) -> str:
    """The plain form, which is the shortest: QQ+, AKs:0.5."""
    if list(hands.weights.values()).count(1) == ALL_COMBOS:
        return "random"
    return ", ".join(map(_weighted, _tokens(hands, LADDERS)))


def write_pio(hands: Range) -> str:
    """PioSolver's form, which names each hand: AA,KK,QQ,AKs:0.5."""
    one_by_one = [[hand] for ladder in LADDERS for hand in ladder]
    return ",".join(map(_weighted, _tokens(hands, one_by_one)))


def write_brackets(hands: Range) -> str:
    """Flopzilla's and GTO+'s form, with runs in full: AA-QQ,[50]AKs[/50]."""
    names = defaultdict(list)
    for name, weight in _tokens(hands, LADDERS, climbs=False):
        names[weight].append(name)
    heaviest_first = sorted(names, reverse=True)
    return ",".join(_tagged(",".join(names[w]), w) for w in heaviest_first)


def _tokens(
    hands: Range, ladders: list[list[StartingHand]], climbs: bool = True
) -> Iterator[Token]:
    for ladder in ladders:
        for weight, group in groupby(ladder, hands.one_weight):
            run = list(group)
            if weight is None:
                yield from _combo_by_combo(run, hands)
            elif weight:
                yield _run_name(run, climbs and run[0] == ladder[0]), weight


def _run_name(run: list[StartingHand], is_to_the_top: bool) -> str:
    if len(run) == 1:
        return run[0].name
    if is_to_the_top:
        return f"{run[-1].name}+"
    return f"{run[0].name}-{run[-1].name}"


def _combo_by_combo(run: list[StartingHand], hands: Range) -> Iterator[Token]:
    for combo in (combo for hand in run for combo in hand.combos):
        if combo in hands.weights:
            yield COMBO_NAMES[combo], hands.weights[combo]


def _weighted(token: Token) -> str:
    name, weight = token
    return name if weight == 1 else f"{name}:{weight:.{PLACES}f}".rstrip("0")


def _tagged(names: str, weight: float) -> str:
    percent = f"{100 * weight:.{PLACES - 2}f}".rstrip("0").rstrip(".")
    return names if weight == 1 else f"[{percent}]{names}[/{percent}]"
