"""The built-in players. A bot is handed a `Sight`, never the piles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod
from random import Random
from typing import Self

from trumps.rules.match import MatchState
from trumps.rules.packs.pack import Pack, PackCard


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
        unseen = (card for n, card in enumerate(cards) if n not in known)
        return cls(state.pack, cards[own], tuple(rivals), tuple(unseen))

    @property
    def playable(self) -> list[int]:
        """The stats that the picker's card has."""
        values = enumerate(self.card.values)
        return [stat for stat, value in values if value is not None]

    def chance(self, stat: int, cards: Sequence[PackCard]) -> float:
        """The chance of beating one of `cards`. A tie counts as a half."""
        own = self.card.values[stat]
        assert own is not None
        values = [v for card in cards if (v := card.values[stat]) is not None]
        if self.pack.stats[stat].lower_wins:
            better = [value for value in values if value < own]
        else:
            better = [value for value in values if value > own]
        return 1 - (len(better) + values.count(own) / 2) / len(cards)


Bot = Callable[[Sight, Random], int]


def easy(sight: Sight, rng: Random) -> int:
    """Picks at random."""
    return rng.choice(sight.playable)


def normal(sight: Sight, rng: Random) -> int:
    """Picks its card's best stat within the pack."""
    return max(sight.playable, key=lambda s: sight.chance(s, sight.pack.cards))


def hard(sight: Sight, rng: Random) -> int:
    """Also remembers every card that it has seen."""
    return max(sight.playable, key=lambda s: _remembered_chance(sight, s))


def _remembered_chance(sight: Sight, stat: int) -> float:
    known = prod(sight.chance(stat, [card]) for card in sight.rivals if card)
    unknown = sight.rivals.count(None)
    if not unknown:
        return known
    return known * sight.chance(stat, sight.unseen) ** unknown


BOTS: dict[str, Bot] = {"easy": easy, "normal": normal, "hard": hard}
# Moves for a person whose time ran out, or whose account is gone.
STAND_IN = "normal"


def pick(bot: str, state: MatchState, rng: Random) -> int:
    """The stat that a bot names for the seat whose turn it is."""
    return BOTS[bot](Sight.of_picker(state), rng)
