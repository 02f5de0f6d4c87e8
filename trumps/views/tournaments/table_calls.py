"""Pages that keep themselves up to date, and take a player to their table."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from cardsite.pages.polling import if_unchanged, shown_stamp, stamp_of


def draw_live(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    shows: object,
    your_match: UUID | None = None,
) -> HttpResponse:
    """Draw a page, or answer its poll. `shows` changes whenever it would.

    The stamp ends with the game that the player had when the page was drawn,
    so they are sent only to a new one.
    """
    if shown_stamp(request) and is_called_to(request, your_match):
        table = reverse("matches:table", args=[your_match])
        return HttpResponseClientRedirect(table)
    stamp = f"{stamp_of(shows)}:{your_match or ''}"
    unchanged = if_unchanged(request, stamp)
    return unchanged or render(request, template, context | {"stamp": stamp})


def is_called_to(request: HttpRequest, match_id: UUID | None) -> bool:
    """Whether the player has a game, other than the one they came from."""
    return match_id is not None and str(match_id) != _match_known(request)


def _match_known(request: HttpRequest) -> str:
    """The game that a polling page was drawn with, or that a link left."""
    if stamp := shown_stamp(request):
        return stamp.rpartition(":")[2]
    return request.GET.get("match", "")
