"""What holds for every API answer, whichever view gives it."""

import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

API_PATHS = re.compile(settings.API_PATHS)


def is_api(request: HttpRequest) -> bool:
    return bool(API_PATHS.match(request.path_info))


def api_conventions(get_response: View) -> View:
    """Ignore a trailing slash, and add the headers of every API answer."""
    window = str(int(settings.IDEMPOTENCY_WINDOW.total_seconds()))

    def middleware(request: HttpRequest) -> HttpResponse:
        if not is_api(request):
            return get_response(request)
        request.path_info = request.path_info.removesuffix("/")
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        response["Idempotency-Window"] = window
        return response

    return middleware
