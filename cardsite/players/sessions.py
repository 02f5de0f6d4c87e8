"""Who a browser is, and how it proved so."""

from django.contrib import auth
from django.http import HttpRequest

from cardsite.admission import password_work
from cardsite.players import policy, services
from cardsite.players.details import name_key, time_zones
from cardsite.players.models import Player
from cardsite.players.rate_limits import NEW_PLAYERS
from cardsite.refusals import Forbidden, Refusal

PASSWORD = "django.contrib.auth.backends.ModelBackend"
NO_PASSWORD = "cardsite.players.backends.NoPasswordBackend"


class WrongPassword(Refusal):
    code = "wrong_password"


def current_player(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def player_or_guest(request: HttpRequest) -> Player:
    """The player, made now if this is their first write. Not for a GET."""
    if player := current_player(request):
        return player
    policy.require_sign_up()  # A refused visitor spends none of the limit.
    NEW_PLAYERS.enforce(request)
    guest = services.create_guest(browser_time_zone(request) or "UTC")
    sign_in_without_password(request, guest)
    return guest


def authenticate(
    request: HttpRequest, username: str | None, password: str
) -> Player | None:
    """The player whose password it is. A wrong one is counted.

    The turn covers the lock-out's check, or queued guesses would all pass it.
    """
    with password_work():
        return auth.authenticate(request, username=username, password=password)


def has_password(player: Player, password: str) -> bool:
    """Whether it is the player's password. A wrong one is not counted."""
    with password_work():
        return player.check_password(password)


def player_with_password(
    request: HttpRequest, username: str, password: str
) -> Player:
    """Whose password it is. Only one who knows it learns of a bar."""
    if player := authenticate(request, username, password):
        return player
    barred = Player.objects.filter(
        username_key=name_key(username), is_active=False
    )
    if any(has_password(player, password) for player in barred):
        raise Forbidden(services.BARRED)
    raise Refusal("That username and password do not match.", "password")


def sign_in_with_password(request: HttpRequest, player: Player) -> None:
    auth.login(request, player, PASSWORD)


def sign_in_without_password(request: HttpRequest, player: Player) -> None:
    auth.login(request, player, NO_PASSWORD)
    bind_to_player_id(request, player)
    bind_to_pupil(request, player)


def confirm_password(
    request: HttpRequest, player: Player, password: str
) -> None:
    """Check the password, before what a leaked playerID must not do.

    It goes through authenticate(), so that wrong guesses are counted.
    """
    if not player.has_usable_password():
        if player.is_staff:  # A first password would open the admin.
            raise Forbidden("Ask another admin to set your password.")
        return
    if not password or not authenticate(request, player.username, password):
        raise WrongPassword(
            "That is not your current password.", "current_password"
        )


def bind_to_player_id(request: HttpRequest, player: Player) -> None:
    """End this session, if it has no password, when the playerID does."""
    request.session["player_id_hash"] = player.player_id_hash


def bind_to_pupil(request: HttpRequest, player: Player) -> None:
    """End this session, if it is a pupil's, when they become an account."""
    if player.is_pupil:
        request.session["is_pupil"] = True


def began_with_password(request: HttpRequest) -> bool:
    return bool(request.session.get(auth.BACKEND_SESSION_KEY) == PASSWORD)


def has_lapsed(request: HttpRequest, player: Player) -> bool:
    """Whether the playerID or card that opened this session no longer does."""
    replaced = request.session.get("player_id_hash") != player.player_id_hash
    outgrown = "is_pupil" in request.session and not player.is_pupil
    return (replaced or outgrown) and not began_with_password(request)


def browser_time_zone(request: HttpRequest) -> str | None:
    name = request.COOKIES.get("time_zone")
    return name if name and name in time_zones() else None
