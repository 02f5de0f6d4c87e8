"""Compression and static files, where the stock middleware breaks HTTP."""

from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.middleware import gzip
from whitenoise import middleware as whitenoise

from cardsite.api.etags import caller_has


class GZipMiddleware(gzip.GZipMiddleware):
    """Leaves a range plain, since `Content-Range` counts the plain bytes."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == HTTPStatus.PARTIAL_CONTENT:
            return response
        return super().process_response(request, response)


class WhiteNoiseMiddleware(whitenoise.WhiteNoiseMiddleware):  # type: ignore[misc]
    """Knows a file's ETag in the weak form that compression gives it."""

    def serve(self, static_file: Any, request: HttpRequest) -> Any:
        if caller_has(request, static_file.etag):
            request.META["HTTP_IF_NONE_MATCH"] = static_file.etag
        return super().serve(static_file, request)
