"""Ends a lapsed session, renews a live one, and applies its time zone.

It also keeps a player's answers out of shared caches, and tells the browser
when they have signed out.
"""

from collections.abc import Callable
from datetime import date

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_cache_control

from cardsite.players import services, sessions
from cardsite.players.models import Player

View = Callable[[HttpRequest], HttpResponse]


def follow_session(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        player = request.session.session_key and _checked_player(request)
        if not player:
            return get_response(request)
        with timezone.override(player.time_zone):
            response = _private(get_response(request))
        if auth.SESSION_KEY not in request.session:
            _clear_device(response, player)
        return response

    return middleware


def _checked_player(request: HttpRequest) -> Player | None:
    player = sessions.current_player(request)
    if player and sessions.has_lapsed(request, player):
        auth.logout(request)
    elif player:
        _renew_daily(request, player)
        _follow_time_zone(request, player)
    return sessions.current_player(request)


def _renew_daily(request: HttpRequest, player: Player) -> None:
    """Keep the session a year from now, with at most one write a day."""
    today = date.today().isoformat()
    if request.session.get("seen") != today:
        request.session["seen"] = today
        services.note_visit(player)


def _follow_time_zone(request: HttpRequest, player: Player) -> None:
    """Take the browser's time zone if it changed: one set by hand holds."""
    name = sessions.browser_time_zone(request)
    if name and name != request.session.get("time_zone"):
        request.session["time_zone"] = name
        services.update_details(player, time_zone=name)


def _clear_device(response: HttpResponse, player: Player) -> None:
    """Tells the next page that this player has signed out, so that it drops
    what the browser keeps for them. `Clear-Site-Data` would need HTTPS, and
    would clear the other sites of a shared host."""
    response.set_cookie(
        "signed_out",
        str(player.pk),
        max_age=settings.SESSION_COOKIE_AGE,
        path=settings.SESSION_COOKIE_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )


def _private(response: HttpResponse) -> HttpResponse:
    if "Cache-Control" not in response:
        patch_cache_control(response, private=True, no_cache=True)
    return response
