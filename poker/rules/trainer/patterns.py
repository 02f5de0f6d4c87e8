"""Random deals of a given shape.

A pattern is “hand | hand | board”. In it A, K, …, 2 are themselves, and
`?` is any rank. `a` to `e` are different ranks, falling; `p` to `t` are the
same five in any order; `v` to `z` rise in a row. Cards marked `*` share a
suit.
"""

from dataclasses import dataclass
from random import Random

from cardsite.cards import Card, Rank, Suit
from poker.rules.settling import settle
from poker.rules.showdown import Showdown

RANKS, SUITS = list(Rank), list(Suit)


@dataclass(frozen=True)
class Deal:
    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]

    @property
    def showdown(self) -> Showdown:
        return settle(self.hands, self.board)

    @property
    def is_legal(self) -> bool:
        cards = sum(self.hands, self.board)
        return len(set(cards)) == len(cards)


def fill_pattern(pattern: str, rng: Random) -> Deal:
    """A deal of this shape, which may use a card twice."""
    ranks, suit = _bind_ranks(rng), rng.choice(SUITS)

    def card(slot: str) -> Card:
        rank = rng.choice(RANKS) if slot[0] == "?" else ranks.get(slot[0])
        return Card(rank or slot[0], suit if slot[1:] else rng.choice(SUITS))

    *hands, board = (
        tuple(map(card, rng.sample(slots, len(slots))))
        for slots in map(str.split, pattern.split("|"))
    )
    return Deal(tuple(hands), board)


def _bind_ranks(rng: Random) -> dict[str, Rank]:
    five = rng.sample(RANKS, 5)
    falling = sorted(five, key=RANKS.index, reverse=True)
    lowest = rng.randrange(len(RANKS) - 4)
    run = RANKS[lowest : lowest + 5]
    return dict(zip("abcdepqrstvwxyz", falling + five + run, strict=True))
