"""What goes into the log: short lines, with no credential in them."""

import logging
import re
from urllib.parse import quote

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest

# A hosted PostgreSQL that is full turns read-only: an InternalError.
DATABASE_TROUBLE = (InterfaceError, InternalError, OperationalError)
PLAIN_WORD = re.compile(r"[a-z][a-z.-]{0,19}|v1|")
LONGEST_TEXT = 200


def route_of(request: HttpRequest) -> str | None:
    """The pattern that a request matched, such as /guess/<uuid:id>/."""
    match = request.resolver_match
    return "/" + match.route if match else None


def safe_path(request: HttpRequest) -> str:
    """The route, or else the path less all that could be a credential."""
    masked = (
        part if PLAIN_WORD.fullmatch(part) else "*"
        for part in request.path_info.split("/")
    )
    return route_of(request) or "/".join(masked)[:LONGEST_TEXT]


def safe_text(text: str) -> str:
    """A caller's text as one short word."""
    return quote(text[:LONGEST_TEXT], safe=":", errors="replace")


class ShortAndSafe(logging.Filter):
    """Keeps paths out of Django's reports, and tracebacks for defects."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        error = record.exc_info[1] if record.exc_info else None
        if isinstance(request, HttpRequest):
            status = getattr(record, "status_code", "")
            record.msg, record.args = "%s %s", (status, safe_path(request))
        if reason := _plain_reason(error):
            record.msg, record.args = "%s: %s", (record.getMessage(), reason)
            record.exc_info = None
        return True


def _plain_reason(error: BaseException | None) -> str | None:
    """What an operator can mend without a traceback."""
    if isinstance(error, DisallowedHost):
        return "The Host header is not in CARDSITE_ALLOWED_HOSTS."
    if isinstance(error, DATABASE_TROUBLE):
        first_line = str(error).partition("\n")[0]
        return f"The database says: {first_line[:LONGEST_TEXT]}"
    return None
