"""Lets the sites in CARDSITE_EMBED_ORIGINS show some pages in a frame."""

from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any

from csp.decorators import csp_replace
from django.conf import settings
from django.http import HttpRequest
from django.urls import URLPattern
from django.views.decorators.clickjacking import xframe_options_exempt

View = Callable[..., Any]


def embeddable(urls: ModuleType) -> tuple[list[URLPattern], str]:
    """A module's pages, for `include`, open to the listed sites' frames."""
    pages = [
        URLPattern(it.pattern, _framed(it.callback), it.default_args, it.name)
        for it in urls.urlpatterns
    ]
    return pages, urls.app_name


def _framed(view: View) -> View:
    @wraps(view)
    def show(request: HttpRequest, **parameters: Any) -> Any:
        if not settings.EMBED_ORIGINS:
            return view(request, **parameters)
        allow = csp_replace({"frame-ancestors": settings.EMBED_ORIGINS})
        return allow(xframe_options_exempt(view))(request, **parameters)

    return show
