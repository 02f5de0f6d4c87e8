"""What the match routes answer, as frozen objects."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from trumps_client.errors import InvalidInput
from trumps_client.heroes import Outcome
from trumps_client.packs import PackCard, PackContents, Stat
from trumps_client.routes import Json, build

Status = Literal["waiting", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    kind: Literal["open", "person", "bot", "departed"]
    cards: int
    outcome: Outcome | None
    resigned: bool


@dataclass(frozen=True, slots=True)
class Round:
    """`picker`, `winner` and the keys of `cards` index a match's seats."""

    number: int
    picker: int
    stat: str
    cards: dict[int, PackCard]
    winner: int | None
    pot: int
    timed_out: bool

    @classmethod
    def from_json(cls, data: Json, stats: list[Stat]) -> Self:
        cards = {
            shown["seat"]: PackCard.from_json(shown["card"], stats)
            for shown in data["cards"]
        }
        return build(cls, data | {"cards": cards})


@dataclass(frozen=True, slots=True)
class Match:
    """A match at one moment, from your seat. `outcome` is yours."""

    id: str
    status: Status
    pack_name: str
    stats: list[Stat]
    round: int
    round_limit: int
    turn_seconds: int
    picker: int | None
    your_seat: int
    your_turn: bool
    your_card: PackCard | None
    outcome: Outcome | None
    pot: int
    seats: list[Seat]
    recent_rounds: list[Round]
    rematch: str | None
    invite_url: str
    rated: bool = False
    why_unrated: str | None = None
    join_code: str | None = None
    # All of its cards. They are filled in for a strategy.
    pack: PackContents | None = field(default=None, compare=False, repr=False)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        stats = [build(Stat, stat) for stat in data["stats"]]
        card, rounds = data["your_card"], data["recent_rounds"]
        parts = {
            "stats": stats,
            "your_card": card and PackCard.from_json(card, stats),
            "seats": [build(Seat, seat) for seat in data["seats"]],
            "recent_rounds": [Round.from_json(row, stats) for row in rounds],
        }
        return build(cls, data | parts)


Strategy = Callable[[Match], str]


def stat_chosen(choose: Strategy, match: Match) -> str:
    """A strategy's pick, checked so far that it cannot spoil a batch."""
    stat: object = choose(_own_copy(match))
    if isinstance(stat, str) and stat.strip() and "\0" not in stat:
        return stat
    raise InvalidInput(f"A strategy returns a stat's name, not {stat!r}.")


def _own_copy(match: Match) -> Match:
    """A match whose lists and top card a strategy may sort or take apart.

    Many turns share one pack, and the arena finds its cards by their places.
    """
    pack, card = match.pack, match.your_card
    if pack:
        pack = replace(pack, stats=[*pack.stats], cards=[*pack.cards])
    if card:
        card = replace(card, stats={**card.stats})
    return replace(match, stats=[*match.stats], your_card=card, pack=pack)


@dataclass(frozen=True, slots=True)
class MatchSummary:
    id: str
    status: Status
    pack_name: str
    players: list[str]
    your_turn: bool
    outcome: Outcome | None
