"""The ways in which a rule or a service says no.

Each carries a sentence for people and a stable code for programs. The API
and the pages turn them into answers, so no view lists what can go wrong.
"""

from collections.abc import Iterator
from contextlib import contextmanager

QUOTE_LENGTH = 40
TOO_LARGE = (
    "That is too large: a request may be 1 MB, and a file 5 MB. Files of "
    "poker hands may be 25 MB, pictures 20 MB in all, and a pack with "
    "pictures as much as a player may keep."
)
TOO_MANY_FILES = "A request may have 100 files. Send more as one zip."


class Refusal(ValueError):
    """Bad input. `field` names the input at fault, where one is."""

    code = "invalid"
    status = 400
    retry_after: int | None = None

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field

    @classmethod
    def kinds(cls) -> Iterator[type["Refusal"]]:
        """This class and all below it, for the API's documentation."""
        yield cls
        for subclass in cls.__subclasses__():
            yield from subclass.kinds()

    @property
    def headers(self) -> dict[str, str]:
        wait = self.retry_after
        return {"Retry-After": str(wait)} if wait else {}


class Unreadable(Refusal):
    """Bytes that are damaged, or are not of a format that is taken."""

    code = "unreadable"


class UnreadableBody(Unreadable):
    """A request that is not what its Content-Type says."""

    code = "unreadable_body"


class NoPlayer(Refusal):
    """A missing or unknown playerID."""

    code = "no_player"
    status = 401
    headers = {"WWW-Authenticate": "playerid"}


class Forbidden(Refusal):
    code = "forbidden"
    status = 403


class NotFound(Refusal):
    """Missing, or someone else's: the two must look alike."""

    code = "not_found"
    status = 404


class WrongMethod(Refusal):
    code = "wrong_method"
    status = 405


class Conflict(Refusal):
    """A sound request at the wrong moment: stale, early or out of turn."""

    code = "not_now"
    status = 409


class TooLarge(Refusal):
    """A body or a file past its limit."""

    code = "too_large"
    status = 413


class RateLimited(Refusal):
    """An address that has passed a rate limit."""

    code = "too_many"
    status = 429

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ServerError(Refusal):
    """A defect in the server."""

    code = "server_error"
    status = 500


class Unavailable(Refusal):
    """Work that the server cannot do now, but soon will."""

    code = "unavailable"
    status = 503
    retry_after = 2


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    """List bad input under `field`, unless the refusal names another."""
    try:
        yield
    except Refusal as refusal:
        if refusal.status == Refusal.status:
            refusal.field = refusal.field or field
        raise


def quoted(text: object) -> str:
    """A user's text for a message: short, and printable whatever it held."""
    shown = str(text)
    if len(shown) > QUOTE_LENGTH:
        shown = shown[:QUOTE_LENGTH] + "…"
    return "“" + "".join(c if c.isprintable() else "�" for c in shown) + "”"
