"""What the groups of /api/v1 calls share."""

import re
from collections.abc import Iterator
from dataclasses import fields
from typing import Any, TypeVar

import httpx

from trumps_client.connection import Connection
from trumps_client.errors import InvalidInput

Json = dict[str, Any]
Built = TypeVar("Built")
ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class Routes:
    """One player's calls under `path`. A `thing` is whatever has an id."""

    path: str

    def __init__(self, connection: Connection, player_id: str) -> None:
        self._connection, self._player_id = connection, player_id

    def _read(self, thing: object, route: str = "") -> Any:
        return self._connection.read(self._path(thing, route), self._player_id)

    def _read_all(
        self, thing: object = None, route: str = ""
    ) -> Iterator[Any]:
        path = self._path(thing, route)
        return self._connection.read_all(path, self._player_id)

    def _fetch(
        self, thing: object, route: str = "", etag: str = ""
    ) -> httpx.Response:
        path = self._path(thing, route)
        return self._connection.fetch(path, self._player_id, etag)

    def _change(
        self, method: str, thing: object = None, route: str = "", **body: Any
    ) -> Any:
        path = self._path(thing, route)
        return self._connection.change(method, path, self._player_id, **body)

    def _path(self, thing: object, route: str) -> str:
        if thing is None:
            return self.path
        return f"{self.path}/{id_of(thing)}/{route}".rstrip("/")


def id_of(thing: object) -> str:
    """From an object, an id, or a link that someone sent."""
    text = str(getattr(thing, "id", thing))
    if found := ID.search(text.lower()):
        return found.group()
    raise InvalidInput(f"{text!r} is neither an id nor a link that has one.")


def build(kind: type[Built], data: Json) -> Built:
    """A dataclass from its keys in `data`.

    A newer server may send more, and an older one not those with a default.
    """
    wanted = fields(kind)  # type: ignore[arg-type]
    return kind(**{f.name: data[f.name] for f in wanted if f.name in data})
