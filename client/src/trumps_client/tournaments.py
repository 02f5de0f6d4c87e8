"""Tournaments: running, entering and playing them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import sleep
from typing import Any, Self

from trumps_client.errors import NotFound, NotNow
from trumps_client.match_state import Status, Strategy
from trumps_client.matches import POLL_SECONDS
from trumps_client.packs import PackOrId
from trumps_client.routes import Json, Routes, build, id_of
from trumps_client.turns import Turns


@dataclass(frozen=True, slots=True)
class Standing:
    """An entrant who is `away` has missed picks, and is not waited for."""

    rank: int
    entrant: int
    name: str
    played: int
    points: float
    withdrawn: bool
    away: bool


@dataclass(frozen=True, slots=True)
class TournamentSummary:
    id: str
    name: str
    status: Status
    format: str
    pack_name: str
    round: int
    rounds: int | None


@dataclass(frozen=True, slots=True)
class Tournament(TournamentSummary):
    """`standings` are best first."""

    standings: list[Standing]
    your_entrant: int | None
    your_match: str | None
    invite_url: str

    @classmethod
    def from_json(cls, data: Json) -> Self:
        standings = [build(Standing, row) for row in data["standings"]]
        return build(cls, data | {"standings": standings})

    @property
    def you(self) -> Standing | None:
        own = (s for s in self.standings if s.entrant == self.your_entrant)
        return next(own, None)


TournamentOrId = TournamentSummary | str


class Tournaments(Routes):
    """Iterates over those that you run or have entered, newest first."""

    path = "/api/v1/trumps/tournaments"

    def __iter__(self) -> Iterator[TournamentSummary]:
        return (build(TournamentSummary, row) for row in self._read_all())

    def create(
        self,
        name: str,
        pack: PackOrId,
        bots: Sequence[str] = (),
        **settings: Any,
    ) -> Tournament:
        """Settings are the route's fields. To play as well, `join` it."""
        body = {"name": name, "pack": id_of(pack), "bots": bots, **settings}
        return Tournament.from_json(self._change("POST", json=body))

    def get(self, tournament: TournamentOrId) -> Tournament:
        return Tournament.from_json(self._read(tournament))

    def join(self, invitation: TournamentOrId) -> Tournament:
        """Enter, or come back, given its id or its link."""
        return self._act(invitation, "join")

    def start(self, tournament: TournamentOrId) -> Tournament:
        return self._act(tournament, "start")

    def end(self, tournament: TournamentOrId) -> Tournament:
        """As the organiser: make this round the last."""
        return self._act(tournament, "end")

    def withdraw(
        self, tournament: TournamentOrId, entrant: int | None = None
    ) -> Tournament:
        """Yourself or, as the organiser, an `entrant`."""
        whom = {} if entrant is None else {"entrant": entrant}
        return self._act(tournament, "withdraw", **whom)

    def delete(self, tournament: TournamentOrId) -> None:
        self.get(tournament)  # One that was never there is still NotFound.
        with suppress(NotFound):  # A retry, after a slow deletion.
            self._change("DELETE", tournament)

    def export(self, tournament: TournamentOrId) -> bytes:
        """The standings, as CSV."""
        return self._fetch(tournament, "export").content

    def play(self, tournament: TournamentOrId, choose: Strategy) -> Tournament:
        """Enter if need be, and serve all your turns until it is over."""
        now = self.get(tournament)
        if now.status != "finished" and not now.you:
            self.join(now)
        turns = Turns(self._connection, self._player_id)
        turns.serve(choose, until=lambda: self._attend(now))
        return self.get(now)

    def _attend(self, tournament: Tournament) -> bool:
        """Come back if an outage has marked you away. True once it is over."""
        now = self.get(tournament)
        if now.status == "waiting":
            sleep(3 * POLL_SECONDS)  # A lobby may be open for hours.
        is_away = now.you and now.you.away and not now.you.withdrawn
        if now.status == "playing" and is_away:
            with suppress(NotNow):  # It has just ended.
                self.join(now)
        return now.status == "finished"

    def _act(
        self, tournament: TournamentOrId, route: str, **body: object
    ) -> Tournament:
        answer = self._change("POST", tournament, route, json=body)
        return Tournament.from_json(answer)
