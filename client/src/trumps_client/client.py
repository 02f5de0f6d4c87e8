from datetime import date
from typing import Self

from trumps_client.connection import Connection
from trumps_client.errors import UnknownPlayer
from trumps_client.player import Player
from trumps_client.records import Leaderboards, RatingLists

DEFAULT_URL = "http://localhost:4000"


class Client:
    """One server. Its players share a pool of kept-alive connections.

    A call waits `timeout` seconds for each step, and is tried again up to
    `retries` times: after `backoff` seconds, then twice that, and so on.
    """

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        timeout: float = 10,
        retries: int = 4,
        backoff: float = 0.25,
    ) -> None:
        url = url if "://" in url else f"http://{url}"
        self.connection = Connection(url, timeout, retries, backoff)

    def __repr__(self) -> str:
        return f"Client({self.connection.url!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    def ping(self) -> bool:
        """True if the server is up. Raises ServerDown if it is not."""
        return bool(self.connection.read("/ping")["status"] == "OK")

    def leaderboards(self) -> Leaderboards:
        """The top 100 in battles and in matches."""
        answer = self.connection.read("/api/v1/trumps/leaderboard")
        return Leaderboards.from_json(answer)

    def ratings(self) -> RatingLists:
        """The best-rated 100 people, and programs."""
        answer = self.connection.read("/api/v1/trumps/ratings")
        return RatingLists.from_json(answer)

    def register(
        self, username: str, birthdate: str | date, email: str
    ) -> Player:
        """A new player, holding seven cards."""
        details = {
            "username": username,
            "birthdate": str(birthdate),
            "email": email,
        }
        answer = self.connection.change("POST", "/register", json=details)
        return self.resume(answer["playerID"])

    def resume(self, player_id: str) -> Player:
        """The player with a saved playerID. No call is made yet."""
        player_id = player_id.strip()
        if not (player_id and player_id.isascii() and player_id.isprintable()):
            raise UnknownPlayer("That is not a playerID.", code=2)
        return Player(self.connection, player_id)
