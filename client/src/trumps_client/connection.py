"""HTTP, with every retry that is safe and none that is not."""

from collections.abc import Iterator
from ipaddress import ip_address
from typing import Any
from uuid import uuid4

import httpx
import tenacity

from trumps_client import errors

LONGEST_WAIT = 30  # Seconds. Told to wait longer, a call fails at once.
UNSENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
PASSING = (errors.ConnectionFailed, errors.TooMany, errors.Unavailable)


class Connection:
    def __init__(
        self, url: str, timeout: float, retries: int, backoff: float
    ) -> None:
        self.url = url
        # Given a transport, httpx passes over the environment's proxies.
        direct = httpx.HTTPTransport() if _is_this_machine(url) else None
        self._http = httpx.Client(
            base_url=url, timeout=timeout, transport=direct
        )
        self._retries = retries
        self._backoff = tenacity.wait_exponential(backoff, LONGEST_WAIT)
        self._takes_keys: bool | None = None

    def close(self) -> None:
        self._http.close()

    def takes_keys(self) -> bool:
        """Whether the server acts once per Idempotency-Key."""
        if self._takes_keys is None:
            self.read("/ping")
        return bool(self._takes_keys)

    def read(self, path: str, player_id: str = "", **options: Any) -> Any:
        headers = _identity(player_id)
        answer = self._call("GET", path, True, headers=headers, **options)
        return self._json(answer)

    def fetch(self, path: str, player_id: str, etag: str) -> httpx.Response:
        """The answer as it came, which is a 304 while `etag` is current."""
        condition = {"If-None-Match": etag} if etag else {}
        headers = _identity(player_id) | condition
        return self._call("GET", path, True, headers=headers)

    def read_all(
        self, path: str, player_id: str, **query: Any
    ) -> Iterator[Any]:
        """Each item of a paged list, fetching a page at a time."""
        page = self.read(path, player_id, params=query or None)
        yield from page["results"]
        while page["next"]:
            # Only its query is used: the playerID goes to no other host.
            cursor = httpx.URL(page["next"]).params
            page = self.read(path, player_id, params=cursor)
            yield from page["results"]

    def change(
        self, method: str, path: str, player_id: str = "", **options: Any
    ) -> Any:
        """Sent again only with a key that the server is known to honour."""
        headers = _identity(player_id)
        if keyed := bool(player_id) and self.takes_keys():
            headers["Idempotency-Key"] = str(uuid4())
        answer = self._call(method, path, keyed, headers=headers, **options)
        return self._json(answer)

    def _call(
        self, method: str, path: str, repeatable: bool, **options: Any
    ) -> httpx.Response:
        worth_retrying = _is_passing if repeatable else _was_never_sent
        return tenacity.Retrying(
            retry=tenacity.retry_if_exception(worth_retrying),
            stop=tenacity.stop_after_attempt(1 + self._retries),
            wait=self._wait,
            reraise=True,
        )(self._attempt, method, path, **options)

    def _wait(self, state: tenacity.RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        return max(_asked_to_wait(error), self._backoff(state))

    def _attempt(
        self, method: str, path: str, **options: Any
    ) -> httpx.Response:
        response = self._send(method, path, **options)
        unchanged = response.status_code == httpx.codes.NOT_MODIFIED
        if not (response.is_success or unchanged):
            raise errors.refusal_in(response)
        self._takes_keys = "Idempotency-Window" in response.headers
        return response

    def _json(self, response: httpx.Response) -> Any:
        try:
            return response.json() if response.content else None
        except ValueError as error:
            message = f"{self.url} does not answer as a Top Trumps server."
            raise errors.TrumpsError(message) from error

    def _send(self, method: str, path: str, **options: Any) -> httpx.Response:
        try:
            return self._http.request(method, path, **options)
        except UNSENT as error:
            raise errors.ServerDown(f"No server at {self.url}.") from error
        except httpx.TransportError as error:
            message = f"The answer from {self.url} was lost: {error}"
            raise errors.ConnectionFailed(message) from error


def _is_this_machine(url: str) -> bool:
    host = httpx.URL(url).host
    try:
        address = ip_address(host)
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _identity(player_id: str) -> dict[str, str]:
    return {"playerid": player_id} if player_id else {}


def _asked_to_wait(error: BaseException | None) -> int:
    return getattr(error, "retry_after", None) or 0


def _is_passing(error: BaseException) -> bool:
    return isinstance(error, PASSING) and _asked_to_wait(error) <= LONGEST_WAIT


def _was_never_sent(error: BaseException) -> bool:
    return isinstance(error, errors.ServerDown)
