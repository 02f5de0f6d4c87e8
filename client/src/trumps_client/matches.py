"""Matches: making, joining and playing them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from time import monotonic, sleep
from urllib.parse import quote

from trumps_client.errors import NotNow
from trumps_client.match_state import (
    Match,
    MatchSummary,
    Round,
    Strategy,
    stat_chosen,
)
from trumps_client.packs import PackContents, PackOrId
from trumps_client.routes import Routes, build, id_of

POLL_SECONDS = 0.25
TABLES = "/api/v1/trumps/tables"
CHALLENGES = "/api/v1/trumps/challenges"


@dataclass(frozen=True, slots=True)
class WaitingTable:
    """A match with an open seat, which `Matches.join` takes."""

    id: str
    pack_name: str
    players: list[str]
    open_seats: int
    round_limit: int
    turn_seconds: int
    first_pick_by_lot: bool


MatchOrId = Match | MatchSummary | WaitingTable | str


class Matches(Routes):
    """Iterates over your matches, newest first."""

    path = "/api/v1/trumps/matches"

    def __iter__(self) -> Iterator[MatchSummary]:
        return (build(MatchSummary, row) for row in self._read_all())

    def create(
        self, pack: PackOrId, bots: Sequence[str] = (), **settings: int | str
    ) -> Match:
        """`settings` are the route's own, such as `open_seats`."""
        body = {"pack": id_of(pack), "bots": bots, **settings}
        return Match.from_json(self._change("POST", json=body))

    def get(self, match: MatchOrId) -> Match:
        return Match.from_json(self._read(match))

    def join(self, invitation: MatchOrId) -> Match:
        """Take an open seat, given the match's id or its invite link."""
        return self._act(invitation, "join")

    def open_tables(self) -> list[WaitingTable]:
        return self._tables(TABLES)

    def with_code(self, code: str) -> WaitingTable:
        """The table that has this join code."""
        path = f"{TABLES}/{quote(code, safe='')}"
        table = self._connection.read(path, self._player_id)
        return build(WaitingTable, table)

    def challenges(self) -> list[WaitingTable]:
        """Those made to you. Join one to accept it."""
        return self._tables(CHALLENGES)

    def decline(self, challenge: MatchOrId) -> None:
        path = f"{CHALLENGES}/{id_of(challenge)}"
        self._connection.change("DELETE", path, self._player_id)

    def leave(self, match: MatchOrId) -> None:
        """Give your seat back, before the deal."""
        self._change("POST", match, "leave")

    def start(self, match: MatchOrId, bot: str | None = None) -> Match:
        """As the host: give the open seats to `bot`, or else remove them."""
        return self._act(match, "start", **({"bot": bot} if bot else {}))

    def move(self, match: Match, stat: str) -> Match:
        """Raises NotNow out of turn, or if `match` is out of date."""
        return self._act(match, "moves", stat=stat, round=match.round)

    def resign(self, match: MatchOrId) -> Match:
        return self._act(match, "resign")

    def rematch(self, match: MatchOrId) -> Match:
        """Open a rematch, or join the one that is on offer."""
        return self._act(match, "rematch")

    def wait(self, match: MatchOrId, timeout: float = inf) -> Match:
        """Poll until it is your turn or you have an outcome.

        Raises TimeoutError after `timeout` seconds.
        """
        give_up, etag = monotonic() + timeout, ""
        while True:
            answer = self._fetch(match, etag=etag)
            etag = answer.headers.get("ETag", "")
            now = Match.from_json(answer.json()) if answer.is_success else None
            if now and (now.your_turn or now.outcome):
                return now
            if monotonic() >= give_up:
                raise TimeoutError(f"No turn came in {timeout} seconds.")
            sleep(POLL_SECONDS)

    def play(self, match: Match, choose: Strategy) -> Match:
        """Play until you have an outcome. `choose` names each turn's stat."""
        pack = self.pack(match)
        while not match.outcome:
            if match.your_turn:
                stat = stat_chosen(choose, replace(match, pack=pack))
                match = self._move_if_in_time(match, stat)
            else:
                match = self.wait(match)
        return match

    def rounds(self, match: Match) -> list[Round]:
        """Every round so far, oldest first."""
        rows = reversed(list(self._read_all(match, "rounds")))
        return [Round.from_json(row, match.stats) for row in rows]

    def pack(self, match: MatchOrId) -> PackContents:
        """The cards that a match is played with, whoever owns the pack."""
        return PackContents.from_json(self._read(match, "pack"))

    def _move_if_in_time(self, match: Match, stat: str) -> Match:
        try:
            return self.move(match, stat)
        except NotNow:  # The timer moved first, or the others resigned.
            return self.get(match)

    def _tables(self, path: str) -> list[WaitingTable]:
        rows = self._connection.read_all(path, self._player_id)
        return [build(WaitingTable, row) for row in rows]

    def _act(self, match: MatchOrId, route: str, **body: object) -> Match:
        return Match.from_json(self._change("POST", match, route, json=body))
