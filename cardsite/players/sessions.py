"""Who a browser is, and how it proved so."""

from django.contrib import auth
from django.http import HttpRequest

from cardsite.players import services
from cardsite.players.allowances import NEW_PLAYERS
from cardsite.players.details import time_zones
from cardsite.players.models import Player
from cardsite.refusals import Refusal

BACKEND = "django.contrib.auth.backends.ModelBackend"
# Kept in the session: the hash of the playerID that opened it, or GUEST.
# A password leaves none, as in the admin's own sign-in.
OPENED_BY = "opened_by"
GUEST = "guest"


class WrongPassword(Refusal):
    code = "wrong_password"


def current_player(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def player_or_guest(request: HttpRequest) -> Player:
    """The player, made now if this is their first write. Not for a GET."""
    if player := current_player(request):
        return player
    NEW_PLAYERS.spend(request)
    guest = services.create_guest(browser_time_zone(request) or "UTC")
    _open(request, guest, GUEST)
    return guest


def sign_in_with_password(request: HttpRequest, player: Player) -> None:
    auth.login(request, player, BACKEND)
    request.session.pop(OPENED_BY, None)


def sign_in_with_player_id(request: HttpRequest, player: Player) -> None:
    _open(request, player, player.player_id_hash)


def confirm_password(
    request: HttpRequest, player: Player, password: str
) -> None:
    """Guards what a leaked playerID must not be able to do.

    It goes through authenticate(), so that wrong guesses are counted.
    """
    if not player.has_usable_password():
        return
    if not password or not auth.authenticate(
        request, username=player.username, password=password
    ):
        raise WrongPassword(
            "That is not your current password.", "current_password"
        )


def keep_after_new_player_id(request: HttpRequest, player: Player) -> None:
    """Other sessions that the old playerID opened end; this one goes on."""
    if not began_with_password(request):
        request.session[OPENED_BY] = player.player_id_hash


def began_with_password(request: HttpRequest) -> bool:
    return OPENED_BY not in request.session


def has_lapsed(request: HttpRequest, player: Player) -> bool:
    """Whether the playerID that opened this session has been replaced."""
    opened_by = request.session.get(OPENED_BY)
    return opened_by not in {None, GUEST, player.player_id_hash}


def browser_time_zone(request: HttpRequest) -> str | None:
    name = request.COOKIES.get("time_zone")
    return name if name and name in time_zones() else None


def _open(request: HttpRequest, player: Player, opened_by: str | None) -> None:
    auth.login(request, player, BACKEND)
    request.session[OPENED_BY] = opened_by
