"""Parts of a page that ask again every few seconds, by site/polls.html.

Each names its stamp: a hash that changes whenever what it shows does.
"""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse


def stamp_of(*state: object) -> str:
    return sha256(repr(state).encode()).hexdigest()[:16]


def shown_stamp(request: HttpRequest) -> str:
    """The stamp that a poll names. Any other request has none."""
    return request.headers.get("Page-Stamp", "")


def if_unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The empty answer for a page that already shows this stamp."""
    is_shown = shown_stamp(request) == stamp
    return HttpResponse(status=204) if is_shown else None
