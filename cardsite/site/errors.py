"""Whatever goes wrong: a page of the site's own, or JSON on the API."""

import sys
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse

from cardsite import refusals
from cardsite.api.errors import as_refusal, error_response
from cardsite.api.middleware import is_api
from cardsite.classes.services.joining import place_opened_by
from cardsite.players.models import Player
from cardsite.players.sessions import current_player
from cardsite.refusals import Refusal
from cardsite.site.monitoring.logs import DATABASE_TROUBLE

NO_DATABASE = "The database is unavailable or full. Try again shortly."
HEADINGS = {
    401: "Sign in first",
    403: "Not allowed",
    404: "Not found",
    409: "Not now",
    413: "Too large",
    429: "Slow down",
    500: "A misdeal",
    503: "Back in a moment",
}


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    respond = error_response if is_api(request) else _error_page
    return respond(request, refusal)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if refusal := as_refusal(exception):
        return refuse(request, refusal)
    if isinstance(exception, DisallowedHost):
        message = "Add this site's name to CARDSITE_ALLOWED_HOSTS."
        return refuse(request, Refusal(message))
    return refuse(
        request, refusals.UnreadableBody("That request is unreadable.")
    )


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, refusals.Forbidden("You may not do that."))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    # Signing in renews the token, so that form's repeat is always stale.
    name = request.POST.get("username")
    if name and request.user.get_username() == name.strip():
        return redirect("account:home")
    typed = {k: request.POST.get(k, "") for k in ("code", "name", "card")}
    if place := place_opened_by(current_player(request), **typed):
        return redirect("classes:detail", place.school_class_id)
    message = "That form has expired. Reload its page and try again."
    return refuse(request, refusals.Forbidden(message))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = (
        f"There is no such route. {reverse('reference')} lists them all."
        if is_api(request)
        else "There is nothing at this address, or it is someone else’s."
    )
    return refuse(request, refusals.NotFound(message))


def locked_out(request: HttpRequest, *details: Any) -> HttpResponse:
    wait = int(settings.AXES_COOLOFF_TIME.total_seconds())
    message = f"Too many wrong passwords. Try again in {wait // 60} minutes."
    return refuse(request, refusals.RateLimited(message, wait))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), DATABASE_TROUBLE):
        return refuse(request, refusals.Unavailable(NO_DATABASE))
    if isinstance(sys.exception(), IntegrityError) and _was_deleted(request):
        return refuse(request, refusals.NoPlayer("That account is deleted."))
    message = "Something went wrong on our side, and it has been logged."
    return refuse(request, refusals.ServerError(message))


def _was_deleted(request: HttpRequest) -> bool:
    """Whether the player went while this request was storing something."""
    player_id = request.user.pk
    return (
        bool(player_id)
        and not Player.objects.filter(pk=str(player_id)).exists()
    )


def _error_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    # Drawn without the request, so it needs no session and no database.
    heading = HEADINGS.get(refusal.status, "That did not work")
    context = {"heading": heading, "refusal": refusal}
    page = render_to_string("site/error.html", context)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)
