from typing import Any

from django.http import HttpRequest

from cardsite.players.details import NAME_LENGTH, name_key


def attempted_name(
    request: HttpRequest, credentials: dict[str, Any] | None
) -> str:
    """Folded, or each spelling of one name would get its own ten tries."""
    name = (credentials or request.POST).get("username") or ""
    return name_key(str(name))[:NAME_LENGTH]
