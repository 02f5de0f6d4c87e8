from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from trumps_client.arena import Arena
from trumps_client.connection import Connection
from trumps_client.errors import InvalidField
from trumps_client.heroes import FIELDS, Battle, Card, Chance, Profile
from trumps_client.matches import Matches
from trumps_client.packs import Packs
from trumps_client.records import RatedGame, Records
from trumps_client.routes import build
from trumps_client.tournaments import Tournaments
from trumps_client.turns import Turns


@dataclass(frozen=True, repr=False)
class Player:
    """One player's calls. Save `player_id` to resume, and keep it secret."""

    connection: Connection = field(compare=False)
    player_id: str

    def __repr__(self) -> str:
        return f"<Player at {self.connection.url}>"

    @property
    def matches(self) -> Matches:
        return Matches(self.connection, self.player_id)

    @property
    def packs(self) -> Packs:
        return Packs(self.connection, self.player_id)

    @property
    def turns(self) -> Turns:
        return Turns(self.connection, self.player_id)

    @property
    def tournaments(self) -> Tournaments:
        return Tournaments(self.connection, self.player_id)

    @property
    def arena(self) -> Arena:
        return Arena(self.connection, self.player_id)

    def rated_games(self) -> Iterator[RatedGame]:
        """Your rating's history, newest first, fetched as you go."""
        path = "/api/v1/trumps/ratings/history"
        rows = self.connection.read_all(path, self.player_id)
        return (build(RatedGame, row) for row in rows)

    def records(self) -> Records:
        return Records.from_json(self._read("/api/v1/trumps/records"))

    def profile(self) -> Profile:
        return Profile.from_json(self._read("/profile"))

    def cards(self) -> list[Card]:
        """The whole deck, top first."""
        return [Card.from_json(card) for card in self._read("/cards")]

    def next_card(self) -> Card:
        """The top card. Raises DeckEmpty if there is none."""
        return Card.from_json(self._read("/next-card"))

    def buy_card(self) -> Card:
        """A free card, now on top."""
        # The original server, which takes no keys, buys only by GET.
        method = "POST" if self.connection.takes_keys() else "GET"
        return Card.from_json(self._change(method, "/buy-card"))

    def battle(self, field: str) -> Battle:
        """Play the top card on strength, skill, size or popularity."""
        name = field.strip().lower().removesuffix("s")
        if name not in FIELDS:  # The original would call it a draw.
            raise InvalidField(f"Choose one of: {', '.join(FIELDS)}.", code=7)
        answer = self._change("POST", "/battle", json={"field": name})
        return Battle.from_json({"field": name, **answer})

    def buy_cards(self, count: int) -> list[Card]:
        """1 to 20 cards at once, top first."""
        path, order = "/api/v1/trumps/purchases", {"count": count}
        cards = self._change("POST", path, json=order)["cards"]
        return [Card.from_json(card) for card in cards]

    def battles(self) -> Iterator[Battle]:
        """Every past battle, newest first, fetched as you go."""
        path = "/api/v1/trumps/battles"
        return map(
            Battle.from_json, self.connection.read_all(path, self.player_id)
        )

    def chances(self) -> list[Chance]:
        """The top card's exact chances on each field."""
        hint = self._read("/api/v1/trumps/hint")
        return [Chance.from_json(chance) for chance in hint["chances"]]

    def _read(self, path: str) -> Any:
        return self.connection.read(path, self.player_id)

    def _change(self, method: str, path: str, **options: Any) -> Any:
        return self.connection.change(method, path, self.player_id, **options)
