"""Who may call a route. These hold the API to the operator's policy."""

from django.contrib.auth import get_user
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from cardsite.api.authentication import PlayerIdAuthentication
from cardsite.players import policy
from cardsite.refusals import NoPlayer

SIGN_IN_FIRST = (
    "This site needs an account. Sign in, or send your playerID in the "
    "playerid header."
)


class IsPlayer(BasePermission):
    """An account, or a guest where guests may play."""

    def has_permission(self, request: Request, view: object) -> bool:
        if not policy.admits(request.user):
            raise NoPlayer(SIGN_IN_FIRST)
        return request.user.is_authenticated


class MayUseOpenTools(BasePermission):
    """Anyone, unless sign-in is required.

    An open tool changes nothing, so a session needs no CSRF token here.
    """

    def has_permission(self, request: Request, view: object) -> bool:
        if policy.sign_in_is_required() and not policy.admits(
            _caller(request)
        ):
            raise NoPlayer(SIGN_IN_FIRST)
        return True


def _caller(request: Request) -> object:
    by_header = PlayerIdAuthentication().authenticate(request)
    return by_header[0] if by_header else get_user(request._request)
