"""If-None-Match, compared weakly as RFC 9110 asks."""

from django.http import HttpRequest
from django.utils.http import parse_etags


def caller_has(request: HttpRequest, etag: str) -> bool:
    """Whether the caller names this version, with or without `W/`, or `*`."""
    named = parse_etags(request.headers.get("If-None-Match", ""))
    known = {tag.removeprefix("W/") for tag in named}
    return not known.isdisjoint({"*", etag.removeprefix("W/")})
