"""The built-in players. A bot is handed a `Sight`, never the piles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

import numpy as np
from numpy.typing import NDArray

from trumps.rules.match import MatchState
from trumps.rules.packs.pack import Lineup, Pack, PackCard


@dataclass(frozen=True, slots=True)
class Sight:
    """What a picker with a perfect memory knows.

    Shown cards go under in a fixed order, so whoever remembers the rounds
    knows when one is on top again. `rivals` holds that card for each other
    seat still in, or None where the top card is one of the `unseen`.
    """

    pack: Pack
    card: PackCard
    rivals: tuple[PackCard | None, ...]
    unseen: tuple[PackCard, ...]

    @classmethod
    def of_picker(cls, state: MatchState) -> Self:
        cards, own = state.pack.cards, state.piles[state.picker][0]
        tops = (state.piles[seat][0] for seat in state.seats_in)
        known = state.shown | {own}
        rivals = (cards[n] if n in known else None for n in tops if n != own)
        unseen = state.pack.lineup.without(known)
        return cls(state.pack, cards[own], tuple(rivals), unseen)

    @property
    def playable(self) -> list[int]:
        """The stats that the picker's card has."""
        values = enumerate(self.card.values)
        return [stat for stat, value in values if value is not None]

    def chance(self, stat: int, cards: Sequence[PackCard]) -> float:
        """The chance of beating one of `cards`. A tie counts as a half."""
        return float(self.chances(cards)[stat])

    def chances(self, cards: Sequence[PackCard]) -> NDArray[np.float64]:
        """`chance` for every stat at once."""
        own = np.array(self.card.values, float)[:, np.newaxis]
        theirs = Lineup.of(cards).values
        lower_wins = [stat.lower_wins for stat in self.pack.stats]
        better = np.where(
            lower_wins, (theirs < own).sum(axis=1), (theirs > own).sum(axis=1)
        )
        level = (theirs == own).sum(axis=1)
        return np.asarray(1 - (better + level / 2) / len(cards))


Bot = Callable[[Sight, Random], int]


def easy(sight: Sight, rng: Random) -> int:
    """Picks at random."""
    return rng.choice(sight.playable)


def normal(sight: Sight, rng: Random) -> int:
    """Picks its card's best stat within the pack."""
    chances = sight.chances(sight.pack.lineup)
    return max(sight.playable, key=lambda stat: chances[stat])


def hard(sight: Sight, rng: Random) -> int:
    """Also remembers every card that it has seen."""
    chances = np.ones(len(sight.pack.stats))
    for card in filter(None, sight.rivals):
        chances *= sight.chances([card])
    if unknown := sight.rivals.count(None):
        chances *= sight.chances(sight.unseen) ** unknown
    return max(sight.playable, key=lambda stat: chances[stat])


BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard}
# Moves for a person whose time ran out, or whose account is gone.
STAND_IN = "normal"


def pick(bot: str, state: MatchState, rng: Random) -> int:
    """The stat that a bot names for the seat whose turn it is."""
    return BOTS[bot](Sight.of_picker(state), rng)
