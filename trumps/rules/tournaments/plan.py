"""The shape of a tournament: its rounds, its games, and how many it holds."""

from dataclasses import dataclass
from enum import StrEnum

from trumps.rules.match import DEFAULT_ROUND_LIMIT

MIN_ENTRANTS = 2
MAX_ENTRANTS = 64
MAX_DEALS = 50
MAX_SWISS_ROUNDS = 20
# These bound what one tournament can ask the server to play and to store.
MAX_GAMES = 10_000
MAX_PICKS = 500_000


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"


class ReturnGame(StrEnum):
    """How a deal is played again, with the seats swapped."""

    SAME_ORDER = "same_order"
    RESHUFFLED = "reshuffled"
    NONE = "none"


@dataclass(frozen=True)
class Plan:
    format: Format
    deals: int = 1
    return_game: ReturnGame = ReturnGame.SAME_ORDER
    round_limit: int = DEFAULT_ROUND_LIMIT
    # A Swiss organiser's choice, if any. From the start, the rounds planned.
    rounds: int | None = None

    @property
    def games(self) -> int:
        """How many games each pairing plays."""
        return self.deals * (1 if self.return_game == ReturnGame.NONE else 2)

    @property
    def capacity(self) -> int:
        most = min(MAX_GAMES, MAX_PICKS // self.round_limit)
        sizes = range(MIN_ENTRANTS, MAX_ENTRANTS + 1)
        return max(
            size
            for size in sizes
            if self.rounds_for(size) * (size // 2) * self.games <= most
        )

    def is_return(self, game: int) -> bool:
        """Whether a pairing's game, counted from 1, repeats the last deal."""
        return self.return_game != ReturnGame.NONE and game % 2 == 0

    def rounds_for(self, entrants: int) -> int:
        """A Swiss has enough to leave one unbeaten, unless it was told."""
        for_all_to_meet = entrants - 1 + entrants % 2
        if self.format == Format.ROUND_ROBIN:
            return for_all_to_meet
        return min(self.rounds or (entrants - 1).bit_length(), for_all_to_meet)

    def admits_late(self, round: int, rounds: int) -> bool:
        """Whether an entrant may still arrive, during `round` of `rounds`."""
        if self.format == Format.SWISS:
            return round < rounds
        return round - 1 < rounds / 2
