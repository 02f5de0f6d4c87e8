"""When a player's count of wrong passwords is cleared."""

from typing import Any

from axes.handlers.database import AxesDatabaseHandler
from axes.models import AccessAttempt
from django.http import HttpRequest

from cardsite.players.details import NAME_LENGTH
from cardsite.players.models import Player
from cardsite.players.sessions import began_with_password


class LockoutHandler(AxesDatabaseHandler):
    """Clears the count only when a sign-in shows the password.

    Otherwise a leaked playerID could guess at it without limit.
    """

    def user_logged_in(
        self, sender: type, request: HttpRequest, user: Player, **kwargs: Any
    ) -> None:
        if began_with_password(request):
            super().user_logged_in(sender, request, user, **kwargs)  # type: ignore[no-untyped-call]


def unlock(player: Player) -> None:
    """Forget the wrong passwords tried for `player`, from every address."""
    if player.username_key:
        name = player.username_key[:NAME_LENGTH]
        AccessAttempt.objects.filter(username=name).delete()
