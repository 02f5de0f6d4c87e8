from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from cardsite.players.models import Player
from cardsite.players.services import player_with_id


class PlayerIdAuthentication(BaseAuthentication):
    """The `playerid` header. A wrong one never falls back on a cookie."""

    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        player_id = request.META.get("HTTP_PLAYERID")
        if player_id is None:
            return None
        return player_with_id(player_id), None
