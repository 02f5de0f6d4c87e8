"""A player's skill, as OpenSkill estimates it on the Elo scale."""

from dataclasses import dataclass
from math import log, sqrt
from typing import Self

from openskill.models import BradleyTerryFull

from trumps.rules import Outcome

NORMAL_BOT = 1500
FIRST_DEVIATION = 300
PROVISIONAL_GAMES = 20
RATED_BOTS = frozenset({"normal", "hard"})
# The hard bot's score against the normal one, from `benchmarks.bots`. It is
# by pack, so that choosing the one where memory helps least gains nothing.
HARD_BOT_SCORE = {
    "Heroes": 0.714,
    "The solar system": 0.707,
    "The elements": 0.523,
    "Wild animals": 0.797,
}
ELO = 400 / log(10)  # A lead of 400 points is odds of ten to one.
MODEL = BradleyTerryFull(
    beta=ELO / sqrt(2),
    tau=2,  # How far skill may drift in a game.
    # The default damps what a game teaches, for tables of many players.
    gamma=lambda *details: 1,
)
RANKS: dict[Outcome, list[float]] = {
    Outcome.WIN: [1, 2],
    Outcome.DRAW: [1, 1],
    Outcome.LOSS: [2, 1],
}


@dataclass(frozen=True)
class Skill:
    """An estimate, and its standard deviation."""

    value: float = NORMAL_BOT
    deviation: float = FIRST_DEVIATION

    @classmethod
    def of_bot(cls, bot: str, pack_name: str) -> Self:
        """A built-in bot's, which is fixed, and so anchors the scale."""
        score = HARD_BOT_SCORE[pack_name] if bot == "hard" else 0.5
        return cls(NORMAL_BOT + ELO * log(score / (1 - score)), 0)

    @property
    def floor(self) -> float:
        """What the skill surely exceeds. Lists rank by it, not by luck."""
        return self.value - 3 * self.deviation

    def after(self, outcome: Outcome, rival: "Skill") -> "Skill":
        sides = [[MODEL.rating(s.value, s.deviation)] for s in (self, rival)]
        [own], _ = MODEL.rate(sides, RANKS[outcome])
        return Skill(own.mu, own.sigma)


def is_provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES
