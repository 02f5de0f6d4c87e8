"""Reads whose answer may not be JSON: a CSV file, or a 304."""

from typing import Any

import httpx

from trumps_client import errors
from trumps_client.connection import Connection


class FetchingConnection(Connection):
    def fetch(self, path: str, player_id: str, etag: str) -> httpx.Response:
        """The answer as it came, which is a 304 while `etag` is current."""
        condition = {"If-None-Match": etag} if etag else {}
        headers = {"playerid": player_id, **condition}
        answer: httpx.Response = self._call(
            "GET", path, True, headers=headers, raw=True
        )
        return answer

    def _attempt(self, method: str, path: str, **options: Any) -> Any:
        if not options.pop("raw", False):
            return super()._attempt(method, path, **options)
        answer = self._send(method, path, **options)
        if answer.is_success or answer.status_code == httpx.codes.NOT_MODIFIED:
            return answer
        raise errors.refusal_in(answer)
