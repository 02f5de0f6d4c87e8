"""Records and leaderboards, as frozen objects."""

from dataclasses import dataclass
from typing import Self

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
class Records:
    battles: Record
    matches: Record

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(*(build(Record, data[game]) for game in GAMES))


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
