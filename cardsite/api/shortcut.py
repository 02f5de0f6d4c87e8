"""A program's way to the API, past the middleware that only browsers need."""

import re
from typing import Any

from csp.constants import HEADER as CSP_HEADER
from csp.utils import build_policy
from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string

from cardsite.api.middleware import View

ROUTES = re.compile(rf"{settings.CLASSIC_PATHS}|/api/v1/")


def program_shortcut(get_response: View) -> View:
    """Send a program's call down `MIDDLEWARE` less `BROWSER_MIDDLEWARE`."""
    short_way: View = ShortHandler().chain
    # What the skipped middleware would add, which is the same for each call.
    headers = {
        CSP_HEADER: build_policy(),
        "X-Frame-Options": settings.X_FRAME_OPTIONS,
    }

    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_from_program(request):
            return get_response(request)
        response = short_way(request)
        for name, value in headers.items():
            response[name] = value
        vary = response.get("Vary")
        response["Vary"] = f"origin, {vary}" if vary else "origin"
        return response

    return middleware


def _is_from_program(request: HttpRequest) -> bool:
    """Whether it has a playerID, and no cookie or origin to attend to."""
    meta = request.META
    return (
        "HTTP_PLAYERID" in meta
        and not (meta.get("HTTP_COOKIE") or "HTTP_ORIGIN" in meta)
        and request.method != "OPTIONS"
        and bool(ROUTES.match(request.path_info))
    )


class ShortHandler(BaseHandler):
    """Django's handler, whose own loader reads only the whole setting."""

    def __init__(self) -> None:
        self._view_middleware: list[Any] = []
        self._exception_middleware: list[Any] = []
        self._template_response_middleware: list[Any] = []
        self.chain: Any = convert_exception_to_response(self._get_response)  # type: ignore[attr-defined]
        own_place = settings.MIDDLEWARE.index(f"{__name__}.program_shortcut")
        for name in reversed(settings.MIDDLEWARE[own_place + 1 :]):
            if name not in settings.BROWSER_MIDDLEWARE:
                self._wrap_in(import_string(name))

    def _wrap_in(self, factory: Any) -> None:
        try:
            middleware = factory(self.chain)
        except MiddlewareNotUsed:
            return
        if hasattr(middleware, "process_view"):
            self._view_middleware.insert(0, middleware.process_view)
        if hasattr(middleware, "process_exception"):
            self._exception_middleware.append(middleware.process_exception)
        self.chain = convert_exception_to_response(middleware)
