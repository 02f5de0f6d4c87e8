"""Random deals of a given shape.

A pattern is “hand | hand | board”. In it A, K, …, 2 are themselves, and
`?` is any rank. `a` to `e` are different ranks, falling; `p` to `t` are the
same five in any order; `v` to `z` rise in a row. `l` is any rank from 3 to
8, and `h` any from 9 to king. Cards marked `*` share a suit.
"""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from cardsite.cards import Card, Rank, Suit
from poker.rules.games import HOLDEM, Game
from poker.rules.showdown import Showdown

RANKS, SUITS = list(Rank), list(Suit)
LOW_RANKS, HIGH_RANKS = RANKS[1:7], RANKS[7:12]


@dataclass(frozen=True)
class Deal:
    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]
    game: Game = HOLDEM

    @cached_property
    def showdown(self) -> Showdown:
        return Showdown.of(self.hands, self.board, self.game)

    @property
    def is_legal(self) -> bool:
        cards = sum(self.hands, self.board)
        return len(set(cards)) == len(cards)


def fill_pattern(pattern: str, rng: Random, game: Game = HOLDEM) -> Deal:
    """A deal of this shape, which may use a card twice."""
    in_deck = list(dict.fromkeys(card.rank for card in game.deck))
    ranks, suit = _bind_ranks(in_deck, rng), rng.choice(SUITS)
    free = {"?": in_deck, "l": LOW_RANKS, "h": HIGH_RANKS}

    def card(slot: str) -> Card:
        name, is_suited = slot.removesuffix("*"), slot.endswith("*")
        rank = rng.choice(free[name]) if name in free else ranks.get(name)
        return Card(rank or name, suit if is_suited else rng.choice(SUITS))

    *hands, board = (
        tuple(map(card, rng.sample(slots, len(slots))))
        for slots in map(str.split, pattern.split("|"))
    )
    return Deal(tuple(hands), board, game)


def _bind_ranks(ranks: list[Rank], rng: Random) -> dict[str, Rank]:
    five = rng.sample(ranks, 5)
    falling = sorted(five, key=RANKS.index, reverse=True)
    lowest = rng.randrange(len(ranks) - 4)
    run = ranks[lowest : lowest + 5]
    return dict(zip("abcdepqrstvwxyz", falling + five + run, strict=True))
