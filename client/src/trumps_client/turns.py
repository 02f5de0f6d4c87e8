"""Playing every match that waits for you, many to a request."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from time import sleep
from typing import Self

from trumps_client import errors
from trumps_client.connection import PASSING, Connection
from trumps_client.heroes import Outcome
from trumps_client.match_state import Match, Strategy, stat_chosen
from trumps_client.matches import POLL_SECONDS, Matches
from trumps_client.packs import PackContents
from trumps_client.routes import Json, Routes

BATCH = 100
MOST_MATCHES = 2000  # Whose packs are kept.
PAUSE_SECONDS = 2  # After the client's own retries have failed.
TOO_LATE = {"stale_round", "out_of_turn", "match_over", "not_found"}

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class MoveResult:
    """`code` and `detail` say why a move was refused, and are else empty."""

    match: str
    outcome: Outcome | None
    code: str
    detail: str

    @classmethod
    def from_json(cls, data: Json) -> Self:
        error = data["error"] or {"code": "", "detail": ""}
        return cls(
            data["match"], data["outcome"], error["code"], error["detail"]
        )


class Turns(Routes):
    """Iterates over the matches in which it is your turn."""

    path = "/api/v1/trumps/turns"

    def __init__(self, connection: Connection, player_id: str) -> None:
        super().__init__(connection, player_id)
        self._matches = Matches(connection, player_id)
        self._pack_of = lru_cache(MOST_MATCHES)(self._read_pack)
        self._last_pack: PackContents | None = None
        self._failed: set[tuple[str, int]] = set()

    def __iter__(self) -> Iterator[Match]:
        rows = self._connection.read_all(
            self.path, self._player_id, page_size=BATCH
        )
        return map(Match.from_json, rows)

    def answer(self, picks: Iterable[tuple[Match, str]]) -> list[MoveResult]:
        """Play a stat in each match. One that is refused spoils no other."""
        moves = (
            {"match": m.id, "round": m.round, "stat": s} for m, s in picks
        )
        results = []
        while batch := list(islice(moves, BATCH)):
            results += self._change("POST", json={"moves": batch})["results"]
        return [MoveResult.from_json(result) for result in results]

    def serve(
        self, choose: Strategy, until: Callable[[], object] = lambda: False
    ) -> None:
        """Answer every turn, until none waits and `until()` is true.

        It outlasts a server that is away, and keeps nothing that a restart
        would lose. A turn on which `choose` fails is logged, and left to the
        match's timer.
        """
        while True:
            try:
                if not self._answer_waiting(choose):
                    if until():
                        return
                    sleep(POLL_SECONDS)
            except errors.TrumpsError as error:
                _wait_out(error)

    def _answer_waiting(self, choose: Strategy) -> int:
        """Go through the waiting matches once, and count those answered."""
        waiting = (m for m in self if (m.id, m.round) not in self._failed)
        answered = 0
        while batch := {match.id: match for match in islice(waiting, BATCH)}:
            for result in self.answer(self._picks(batch.values(), choose)):
                if result.code and result.code not in TOO_LATE:
                    self._give_up(batch[result.match], result.detail)
            answered += len(batch)
        return answered

    def _picks(
        self, matches: Iterable[Match], choose: Strategy
    ) -> Iterator[tuple[Match, str]]:
        for match in matches:
            if pack := self._pack_of(match.id):
                try:
                    yield match, stat_chosen(choose, replace(match, pack=pack))
                except Exception as error:
                    self._give_up(match, str(error), error)

    def _read_pack(self, match_id: str) -> PackContents | None:
        """None if the match has gone. A run of matches shares one copy."""
        try:
            pack = self._matches.pack(match_id)
        except errors.NotFound:
            return None
        if pack != self._last_pack:
            self._last_pack = pack
        return self._last_pack

    def _give_up(
        self, match: Match, reason: str, cause: Exception | None = None
    ) -> None:
        self._failed.add((match.id, match.round))
        message = "Round %d of match %s is left to the timer: %s"
        logger.error(message, match.round, match.id, reason, exc_info=cause)


def _wait_out(error: errors.TrumpsError) -> None:
    """Pause after a failure that may pass, and raise any other."""
    is_fault = getattr(error, "status", 0) >= 500
    if not (is_fault or isinstance(error, PASSING)):
        raise error
    logger.warning("%s Trying again.", error)
    sleep(getattr(error, "retry_after", None) or PAUSE_SECONDS)
