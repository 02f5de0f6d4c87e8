"""Refuses an unfit request before it is read, and answers any refusal."""

from django.db import connection
from django.http import HttpRequest, HttpResponse

from cardsite.api.middleware import View
from cardsite.players import rate_limits
from cardsite.refusals import (
    TOO_LARGE,
    Refusal,
    TooLarge,
    Unavailable,
    UnreadableBody,
)
from cardsite.site.bodies import largest_body
from cardsite.site.errors import NO_DATABASE, refuse
from cardsite.site.services.database_file import follow_database_file

# Python would also "decode" a form with hex, punycode or unicode_escape.
CHARSETS = {None, "utf-8", "utf8", "us-ascii", "iso-8859-1", "windows-1252"}


class RefusalMiddleware:
    def __init__(self, get_response: View):
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            _check_size(request)
            _check_text(request)
            _check_database_file()
        except Refusal as refusal:
            return refuse(request, refusal)
        response = self.get_response(request)
        if response.status_code == Unavailable.status:
            rate_limits.refund(request)
        return response

    def process_exception(
        self, request: HttpRequest, error: Exception
    ) -> HttpResponse | None:
        return refuse(request, error) if isinstance(error, Refusal) else None


def _check_size(request: HttpRequest) -> None:
    length = request.META.get("CONTENT_LENGTH") or "0"
    limit = largest_body(request.content_type or "", request.path)
    if length.isdecimal() and int(length) > limit:
        raise TooLarge(TOO_LARGE)


def _check_text(request: HttpRequest) -> None:
    if (request.encoding and request.encoding.lower()) not in CHARSETS:
        raise UnreadableBody("Send the body as UTF-8.")
    if "%00" in request.META.get("QUERY_STRING", "") or "\0" in request.path:
        raise UnreadableBody("An address cannot hold a NUL character.")


def _check_database_file() -> None:
    if connection.vendor == "sqlite" and not follow_database_file():
        raise Unavailable(NO_DATABASE)
