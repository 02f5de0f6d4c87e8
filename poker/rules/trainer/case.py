"""A kind of deal that the trainer asks about."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cardsite.refusals import Unavailable
from poker.rules.games import HOLDEM, Game
from poker.rules.trainer.patterns import Deal, fill_pattern

Condition = Callable[[Deal], bool]
# The rarest pattern fits about one try in 50.
MOST_TRIES = 2_000


@dataclass(frozen=True)
class Case:
    """A kind of deal, with the patterns that give it and what it teaches.

    The lesson must be true of every deal that fits.
    """

    code: str
    name: str
    lesson: str
    patterns: tuple[str, ...]
    fits: Condition = lambda deal: True  # Random cards can spoil a pattern.
    game: Game = HOLDEM

    def deal(self, rng: Random) -> Deal:
        """A random deal of this kind, whose first hand shows the case."""
        pattern = rng.choice(self.patterns)
        for _ in range(MOST_TRIES):
            deal = fill_pattern(pattern, rng, self.game)
            if deal.is_legal and self.fits(deal):
                return deal
        raise Unavailable("No deal of this kind was found. Try again.")
