"""Pages that keep themselves up to date, and take a player to their table."""

from hashlib import sha256
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect


def draw_live(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    shows: object,
    your_match: UUID | None = None,
) -> HttpResponse:
    """Draw a page, or answer its poll, which tournaments/poll.html sends.

    `shows` changes whenever the page would. A poll names the game that its
    player had when it was drawn, so they are sent only to a new one.
    """
    stamp = sha256(repr(shows).encode()).hexdigest()[:20]
    if "stamp" in request.GET and "HX-Request" in request.headers:
        if is_called_to(request, your_match):
            table = reverse("matches:table", args=[your_match])
            return HttpResponseClientRedirect(table)
        if request.GET["stamp"] == stamp:
            return HttpResponse(status=204)
    query = request.GET.copy()
    query["stamp"], query["match"] = stamp, str(your_match or "")
    poll = f"{request.path}?{query.urlencode()}"
    return render(request, template, context | {"poll": poll})


def is_called_to(request: HttpRequest, match_id: UUID | None) -> bool:
    """Whether the player has a game, other than the one they came from."""
    return match_id is not None and request.GET.get("match") != str(match_id)
