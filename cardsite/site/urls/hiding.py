"""Takes a hidden room's routes out of use, at no cost to the others."""

from collections.abc import Iterable
from typing import Any, NoReturn

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver
from django.views.decorators.csrf import csrf_exempt

from cardsite.refusals import NotFound

Route = URLPattern | URLResolver


def room(key: str, routes: Iterable[Route]) -> list[Route]:
    """A room's routes, which all answer 404 if it is hidden.

    They keep their names, since the admin and the export still use those.
    """
    is_hidden = key in settings.HIDDEN_ROOMS
    return [_hidden(route) if is_hidden else route for route in routes]


def _hidden(route: Route) -> Route:
    if isinstance(route, URLPattern):
        return URLPattern(route.pattern, _no_such_room, name=route.name)
    return URLResolver(
        route.pattern,
        [_hidden(inner) for inner in route.url_patterns],
        app_name=route.app_name,
        namespace=route.namespace,
    )


@csrf_exempt
@login_not_required
def _no_such_room(request: HttpRequest, **parameters: Any) -> NoReturn:
    raise NotFound("This site does not have that room.")
