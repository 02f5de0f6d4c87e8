"""What luck alone would have scored in a blind round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from cardsite.cards import FULL_DECK, Card
from game.rules.round import Round


@dataclass(frozen=True)
class Chance:
    at_random: float
    never_naming_seen: float
    wasted: list[int]  # Positions, from 1, where a card gone was named.


def whole_decks(size: int) -> Sequence[Card]:
    """The cards from which a round of this size is dealt."""
    return FULL_DECK * ceil(size / len(FULL_DECK))


def measure_chance(round_: Round, pool: Sequence[Card]) -> Chance:
    """What luck would score so far, for one who knows only the `pool`."""
    return Chance(
        at_random=len(round_.guesses) / len(set(pool)),
        never_naming_seen=sum(
            max(left.values()) / left.total() for left in _left(round_, pool)
        ),
        wasted=_wasted(round_, pool),
    )


def _wasted(round_: Round, pool: Sequence[Card]) -> list[int]:
    turns = zip(round_.guesses, _left(round_, pool), strict=True)
    return [
        position
        for position, (guess, left) in enumerate(turns, start=1)
        if left.get(guess.named) == 0
    ]


def _left(round_: Round, pool: Sequence[Card]) -> Iterator[Counter[Card]]:
    """The copies of each card still unseen, before each guess."""
    left = Counter(pool)
    for guess in round_.guesses:
        yield left
        left[guess.card] -= 1
