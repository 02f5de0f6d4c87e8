"""Points and places in a tournament. An entrant here is their number."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from trumps.rules.ranks import ranked


class Result(StrEnum):
    """Which of a pairing's two entrants won a game."""

    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    NEITHER = "neither"  # Both had withdrawn.


POINTS = {
    Result.FIRST: (1.0, 0.0),
    Result.SECOND: (0.0, 1.0),
    Result.DRAW: (0.5, 0.5),
    Result.NEITHER: (0.0, 0.0),
}


def points_of(results: Iterable[Result]) -> tuple[float, float]:
    """The totals of a pairing's first entrant and of its second."""
    games = [POINTS[result] for result in results]
    return sum(game[0] for game in games), sum(game[1] for game in games)


@dataclass(frozen=True, slots=True)
class Meeting:
    """Two entrants' games of one round. With no `second` it is a bye."""

    first: int
    second: int | None
    results: Sequence[Result] = ()

    @property
    def points(self) -> tuple[float, float]:
        return points_of(self.results)


@dataclass(slots=True)
class Standing:
    entrant: int
    rank: int = 0
    points: float = 0
    byes: int = 0
    buchholz: float = 0
    head_to_head: float = 0
    sonneborn_berger: float = 0
    games: Counter[float] = field(default_factory=Counter)  # By their points.

    @property
    def played(self) -> int:
        return self.games.total()

    @property
    def wins(self) -> int:
        return self.games[1]

    @property
    def draws(self) -> int:
        return self.games[0.5]

    @property
    def losses(self) -> int:
        return self.games[0]

    @property
    def merit(self) -> tuple[float, ...]:
        """Points, then each tie-break in the order that it is tried."""
        return (
            self.points,
            self.buchholz,
            self.head_to_head,
            self.sonneborn_berger,
            self.wins,
        )


def standings(
    entrants: Iterable[int], meetings: Sequence[Meeting]
) -> list[Standing]:
    """Best first. Equals share a rank, and stay in the order given."""
    table = {entrant: Standing(entrant) for entrant in entrants}
    for meeting in meetings:
        _add_points(table, meeting)
    for meeting in meetings:
        _add_tie_breaks(table, meeting)
    ordered = sorted(table.values(), key=lambda s: s.merit, reverse=True)
    for rank, standing in ranked(ordered, lambda s: s.merit):
        standing.rank = rank
    return ordered


def _add_points(table: dict[int, Standing], meeting: Meeting) -> None:
    if meeting.second is None:
        table[meeting.first].byes += 1
        table[meeting.first].points += meeting.points[0]
        return
    sides = table[meeting.first], table[meeting.second]
    for result in meeting.results:
        for standing, points in zip(sides, POINTS[result], strict=True):
            standing.points += points
            standing.games[points] += 1


def _add_tie_breaks(table: dict[int, Standing], meeting: Meeting) -> None:
    if meeting.second is None or not meeting.results:
        return
    first, second = table[meeting.first], table[meeting.second]
    sides = (first, second), (second, first)
    for (own, rival), scored in zip(sides, meeting.points, strict=True):
        own.buchholz += rival.points
        own.sonneborn_berger += scored * rival.points
        if own.points == rival.points:
            own.head_to_head += scored
