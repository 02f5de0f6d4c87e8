"""The classic game: your top card against a fresh one of the computer's."""

from enum import StrEnum
from random import Random
from typing import NamedTuple
from uuid import UUID

from cardsite.refusals import Refusal
from trumps.rules import Outcome
from trumps.rules.heroes import HERO_NAMES

STARTER_CARDS = 7
LARGEST_DECK = 10_000
LARGEST_PURCHASE = 20


class InvalidField(Refusal):
    code = "invalid_field"


class Field(StrEnum):
    STRENGTH = "strength"
    SKILL = "skill"
    SIZE = "size"
    POPULARITY = "popularity"

    @classmethod
    def parse(cls, text: object) -> "Field":
        """The field named, in any letter case, singular or plural."""
        name = text.strip().lower() if isinstance(text, str) else ""
        if name.removesuffix("s") not in VALUES:
            raise InvalidField(
                f"Send field as one of: {', '.join(cls)}.", "field"
            )
        return cls(name.removesuffix("s"))


# Every value that a stat can roll, each as likely as the next.
VALUES: dict[Field, list[float]] = {
    Field.STRENGTH: list(range(50)),
    Field.SKILL: list(range(30)),
    Field.SIZE: [tenths / 10 for tenths in range(50, 110)],
    Field.POPULARITY: [tenths / 10 for tenths in range(100)],
}


class Hero(NamedTuple):
    """One copy of a card. Its id follows it from deck to deck."""

    id: UUID
    name: str
    strength: int
    skill: int
    size: float
    popularity: float

    def value(self, field: Field) -> float:
        return _plain_number(getattr(self, field))

    def as_data(self) -> dict[str, str | float]:
        return {
            "id": str(self.id),
            "name": self.name,
            "strength": self.strength,
            "skill": self.skill,
            "size": _plain_number(self.size),
            "popularity": _plain_number(self.popularity),
        }


def _plain_number(value: float) -> float:
    """An int if the value is whole, so that JSON says 5."""
    return value if value % 1 else int(value)


def roll_hero(rng: Random) -> Hero:
    strength, skill, size, popularity = map(rng.choice, VALUES.values())
    identity = UUID(int=rng.getrandbits(128), version=4)
    name = rng.choice(HERO_NAMES)
    return Hero(identity, name, int(strength), int(skill), size, popularity)


def judge_battle(card: Hero, opponent: Hero, field: Field) -> Outcome:
    lead = card.value(field) - opponent.value(field)
    if lead == 0:
        return Outcome.DRAW
    return Outcome.WIN if lead > 0 else Outcome.LOSS


def cards_kept(card: Hero, opponent: Hero, outcome: Outcome) -> list[Hero]:
    """What goes to the bottom of the player's deck, in order."""
    kept = {Outcome.WIN: [card, opponent], Outcome.DRAW: [card]}
    return kept.get(outcome, [])


def chances(card: Hero, field: Field) -> dict[Outcome, float]:
    """The exact chance of each outcome, if `card` is played on `field`."""
    values = VALUES[field]
    beaten = values.index(card.value(field))
    counts = {
        Outcome.WIN: beaten,
        Outcome.DRAW: 1,
        Outcome.LOSS: len(values) - beaten - 1,
    }
    return {outcome: n / len(values) for outcome, n in counts.items()}
