"""What Django's sign-in and its lock-outs call. Sessions store this path."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from cardsite.players.details import NAME_LENGTH, name_key


class NoPasswordBackend(ModelBackend):
    """Marks a session as a guest's, or as opened by a playerID."""

    def authenticate(self, *args: Any, **credentials: Any) -> None:
        return None


def lockout_name(
    request: HttpRequest, credentials: dict[str, Any] | None
) -> str:
    """The name tried, folded so that its spellings share their ten tries."""
    name = (credentials or request.POST).get("username") or ""
    return name_key(str(name))[:NAME_LENGTH]
