"""What the classic game's routes answer, as frozen objects."""

from dataclasses import dataclass, fields
from datetime import date
from typing import Any, Literal, Self

Outcome = Literal["win", "draw", "loss"]
FIELDS = ("strength", "skill", "size", "popularity")


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    name: str
    strength: int
    skill: int
    size: float
    popularity: float

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(*(data[field.name] for field in fields(cls)))

    @property
    def stats(self) -> dict[str, float]:
        return {field: getattr(self, field) for field in FIELDS}


@dataclass(frozen=True, slots=True)
class Battle:
    field: str
    outcome: Outcome
    card: Card
    opponent_card: Card

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        opponent = data.get("opponentCard") or data["opponent_card"]
        cards = map(Card.from_json, [data["card"], opponent])
        return cls(data["field"], data["outcome"], *cards)


@dataclass(frozen=True, slots=True)
class Chance:
    """Of each outcome, from 0 to 1, if the top card is played on `field`."""

    field: str
    win: float
    draw: float
    loss: float

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(data["field"], data["win"], data["draw"], data["loss"])


@dataclass(frozen=True, slots=True)
class Profile:
    username: str
    birthdate: date | None
    email: str

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        born = data["birthdate"] and date.fromisoformat(data["birthdate"][:10])
        return cls(data["username"], born, data["email"])
