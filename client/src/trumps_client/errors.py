"""A class for each way in which a call can fail."""

import math
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Any, ClassVar

import httpx


class TrumpsError(Exception):
    """The base of every error that this package raises."""


class ConnectionFailed(TrumpsError):
    """No answer came, even after the retries that were safe."""


class ServerDown(ConnectionFailed):
    """No connection could be made."""


class Refused(TrumpsError):
    """The server answered, and said no.

    `code` is the classic `errorCode`, or the `code` of an /api/v1 problem.
    """

    _by_code: ClassVar[dict[int | str | None, type["Refused"]]] = {}

    def __init_subclass__(cls, codes: tuple[int | str, ...] = ()) -> None:
        Refused._by_code.update(dict.fromkeys(codes, cls))

    def __init__(
        self,
        message: str,
        status: int = 400,
        code: int | str | None = None,
        errors: dict[str, list[str]] | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.errors = errors or {}
        self.retry_after = retry_after


class InvalidInput(Refused, codes=("invalid",)):
    """`errors` says which field, and why."""


class NotNow(Refused, codes=("not_now",)):
    """Out of turn, stale, or otherwise at the wrong moment."""


class NotFound(Refused, codes=(16, "not_found")):
    """Missing or someone else's, or a route that this server lacks."""


class UsernameTaken(InvalidInput, codes=(1, "username_taken")):
    """Choose another."""


class UnknownPlayer(Refused, codes=(2, "no_player")):
    """The playerID is not one of this server's, or has been replaced."""


class DeckEmpty(NotNow, codes=(3, "deck_empty")):
    """Buy a card."""


class InvalidUsername(InvalidInput, codes=(4, "invalid_username")):
    """It is 1 to 64 visible characters."""


class InvalidBirthdate(InvalidInput, codes=(5, "invalid_birthdate")):
    """It is a past date, as YYYY-MM-DD."""


class InvalidEmail(InvalidInput, codes=(6, "invalid_email")):
    """It does not look like an address."""


class InvalidField(InvalidInput, codes=(7,)):
    """It is not one of FIELDS."""


class DeckFull(NotNow, codes=(8, "deck_full")):
    """A deck can be bought up to 10,000 cards."""


class UnreadableBody(InvalidInput, codes=(9, "unreadable_body")):
    """The server could not parse the request."""


class WrongMethod(Refused, codes=(10, "wrong_method")):
    """The route does not take that HTTP method."""


class TooLarge(Refused, codes=(11, "too_large")):
    """The body or the file is past its limit."""


class TooMany(Refused, codes=(12, "too_many")):
    """This address must wait for `retry_after` seconds."""


class Unavailable(Refused, codes=(13, "unavailable")):
    """The server or its database is busy or away."""


class KeyReused(NotNow, codes=(14, "key_reused")):
    """One Idempotency-Key was sent with two different requests."""


class SignUpClosed(Refused, codes=(15, "sign_up_closed")):
    """The site takes no new players, or only those with a class code."""


# For a code that has no class of its own, or an answer with no code.
BY_STATUS = {
    400: InvalidInput,
    404: NotFound,
    409: NotNow,
    413: TooLarge,
    429: TooMany,
    502: Unavailable,
    503: Unavailable,
    504: Unavailable,
}


def refusal_in(response: httpx.Response) -> Refused:
    body, status = _body(response), response.status_code
    code = body.get("errorCode", body.get("code"))
    kind = Refused._by_code.get(code) or BY_STATUS.get(status, Refused)
    fallback = f"{response.url} answered {status} {response.reason_phrase}."
    message = body.get("message") or body.get("detail") or fallback
    retry_after = _seconds_to_wait(response.headers)
    return kind(message, status, code, body.get("errors"), retry_after)


def _seconds_to_wait(headers: httpx.Headers) -> int | None:
    """`Retry-After`, which is seconds, or a date by the server's clock."""
    wait = headers.get("Retry-After", "")
    if wait.isdecimal():
        return int(wait)
    if (until := _timestamp(wait)) is None:
        return None
    now = _timestamp(headers.get("Date", "")) or time.time()
    return max(0, math.ceil(until - now))


def _timestamp(date: str) -> int | None:
    try:
        return mktime_tz(parts) if (parts := parsedate_tz(date)) else None
    except (ValueError, OverflowError):
        return None


def _body(response: httpx.Response) -> dict[str, Any]:
    try:
        return dict(response.json())
    except (ValueError, TypeError):  # A proxy's own error page.
        return {}
