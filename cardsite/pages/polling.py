"""Parts of a page that ask again every few seconds, by site/polls.html.

Each names its stamp: a hash that changes whenever what it shows does.
"""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse


def stamp_of(*state: object) -> str:
    return sha256(repr(state).encode()).hexdigest()[:16]


def if_unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The empty answer for a page that already shows this stamp."""
    is_shown = request.headers.get("Page-Stamp") == stamp
    return HttpResponse(status=204) if is_shown else None
