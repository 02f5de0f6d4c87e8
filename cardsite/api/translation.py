"""What Django and DRF raise, as the site's own refusals."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404
from rest_framework import exceptions as drf

from cardsite import refusals
from cardsite.refusals import Refusal

OWN = "refusal:"  # Marks our codes among the ones that DRF gives.
TRANSLATIONS: dict[type[Exception], tuple[type[Refusal], str]] = {
    drf.NotAuthenticated: (
        refusals.NoPlayer,
        "Send your playerID in the playerid header. POST /register gives one.",
    ),
    drf.PermissionDenied: (refusals.Forbidden, "{}"),
    drf.MethodNotAllowed: (refusals.WrongMethod, "{} See the Allow header."),
    drf.ParseError: (refusals.Unreadable, "{}"),
    drf.UnsupportedMediaType: (
        refusals.Unreadable,
        "{} Send JSON, a URL-encoded form or a multipart form.",
    ),
    drf.NotFound: (refusals.NotFound, "You have nothing with that id."),
    Http404: (refusals.NotFound, "You have nothing with that id."),
    RequestDataTooBig: (refusals.TooLarge, refusals.TOO_LARGE),
    RecursionError: (refusals.Unreadable, "The body is nested too deeply."),
}


class InvalidFields(Refusal):
    """What a serializer found wrong, field by field."""

    def __init__(self, detail: Any) -> None:
        by_field = detail if isinstance(detail, dict) else {"body": detail}
        self.errors = {key: _flat(value) for key, value in by_field.items()}
        super().__init__(
            " ".join(
                f"{key}: {texts[0]}" for key, texts in self.errors.items()
            )
        )
        self.code = _own_code(by_field) or self.code


def as_refusal(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, drf.ValidationError):
        return InvalidFields(error.detail)
    for kind, (refusal, message) in TRANSLATIONS.items():
        if isinstance(error, kind):
            return refusal(message.format(error))
    return None


def as_field_error(refusal: Refusal) -> drf.ValidationError:
    return drf.ValidationError(str(refusal), code=OWN + refusal.code)


def _flat(detail: Any) -> list[str]:
    """The messages of a field, however deep in lists and objects it is."""
    if isinstance(detail, str):
        return [detail]
    parts = detail.values() if isinstance(detail, dict) else detail
    return [message for part in parts for message in _flat(part)]


def _own_code(by_field: dict[str, Any]) -> str | None:
    """The code of a refusal that a field raised: it says more than ours."""
    first = next(iter(_flat(by_field)), None)
    code: str = getattr(first, "code", "") or ""
    return code.removeprefix(OWN) if code.startswith(OWN) else None
