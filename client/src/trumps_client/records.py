"""Records, ratings and leaderboards, as frozen objects."""

from dataclasses import dataclass
from typing import Self

from trumps_client.heroes import Outcome
from trumps_client.routes import Json, build

GAMES = ("battles", "matches")


@dataclass(frozen=True, slots=True)
class Record:
    wins: int
    losses: int
    draws: int
    streak: int
    best_streak: int


@dataclass(frozen=True, slots=True)
class Rating:
    """On the Elo scale. `deviation` is its uncertainty."""

    value: int
    deviation: int
    games: int
    provisional: bool
    program: bool

    def __str__(self) -> str:
        note = " (provisional)" if self.provisional else ""
        return f"{self.value} ± {self.deviation}{note}"


@dataclass(frozen=True, slots=True)
class RatedGame:
    """A result that counted, and your rating after it."""

    number: int
    match: str | None
    outcome: Outcome
    value: int
    deviation: int
    change: int


@dataclass(frozen=True, slots=True)
class Records:
    """`rating` is None on a server that has no ratings."""

    battles: Record
    matches: Record
    rating: Rating | None = None

    @classmethod
    def from_json(cls, data: Json) -> Self:
        battles, matches = (build(Record, data[game]) for game in GAMES)
        rating = build(Rating, data["rating"]) if "rating" in data else None
        return cls(battles, matches, rating)


@dataclass(frozen=True, slots=True)
class Leader(Record):
    rank: int
    username: str
    guest: bool


@dataclass(frozen=True, slots=True)
class Leaderboards:
    battles: list[Leader]
    matches: list[Leader]

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(*([build(Leader, row) for row in data[g]] for g in GAMES))


@dataclass(frozen=True, slots=True)
class RatedLeader(Rating):
    rank: int
    username: str
    guest: bool


@dataclass(frozen=True, slots=True)
class RatingLists:
    people: list[RatedLeader]
    programs: list[RatedLeader]

    @classmethod
    def from_json(cls, data: Json) -> Self:
        lists = data["people"], data["programs"]
        return cls(*([build(RatedLeader, r) for r in rows] for rows in lists))
