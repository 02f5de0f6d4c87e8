"""The access log and the metrics. Each costs nothing until it is turned on."""

import logging
from collections.abc import Callable
from http import HTTPMethod
from time import perf_counter

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from cardsite.api.middleware import View
from cardsite.players.rate_limits import client_address
from cardsite.site.monitoring.logs import route_of, safe_path, safe_text

Recorder = Callable[[HttpRequest, int, float], None]

access_logger = logging.getLogger("cardsite.access")


def access_log(get_response: View) -> View:
    if not settings.ACCESS_LOG:
        raise MiddlewareNotUsed
    return _timed(get_response, _log)


def metrics(get_response: View) -> View:
    if not settings.METRICS_TOKEN:
        raise MiddlewareNotUsed
    # Imported late: on loading, it chooses where to keep its counts.
    from cardsite.site.monitoring.metrics import DURATIONS, REQUESTS

    def count(request: HttpRequest, status: int, seconds: float) -> None:
        # A label never holds a caller's text, which would have no bound.
        route = route_of(request) or "other"
        is_known = request.method in HTTPMethod.__members__
        method = request.method if is_known else "other"
        REQUESTS.labels(method, route, status).inc()
        DURATIONS.labels(route).observe(seconds)

    return _timed(get_response, count)


def _timed(get_response: View, record: Recorder) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        began = perf_counter()
        response = get_response(request)
        record(request, response.status_code, perf_counter() - began)
        return response

    return middleware


def _log(request: HttpRequest, status: int, seconds: float) -> None:
    address = safe_text(client_address(request))
    call = f"{safe_text(request.method or '')} {safe_path(request)}"
    access_logger.info("%s %s %d %.0fms", address, call, status, seconds * 1e3)
