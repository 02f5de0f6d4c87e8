"""Exceptions as JSON: RFC 9457 problems, or the classic routes' own form."""

import re
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFilesSent
from django.http import Http404, HttpRequest, JsonResponse
from rest_framework import exceptions as drf

from cardsite import refusals
from cardsite.api.unknown_fields import UnknownFields
from cardsite.refusals import Refusal

CLASSIC_PATHS = re.compile(settings.CLASSIC_PATHS)
CLASSIC_CODES = {
    "username_taken": 1,
    "no_player": 2,
    "deck_empty": 3,
    "invalid_username": 4,
    "invalid_birthdate": 5,
    "invalid_email": 6,
    "invalid_field": 7,
    "deck_full": 8,
    "unreadable_body": 9,
    "wrong_method": 10,
    "too_large": 11,
    "too_many": 12,
    "unavailable": 13,
    "key_reused": 14,
    "sign_up_closed": 15,
    "not_found": 16,
    "invalid_key": 9,
    "server_error": 13,
}
LAST_GAME_CODE = 9  # Classic clients expect 400 for each code up to here.
OWN = "refusal:"  # Marks our codes among the ones that DRF gives.
# What Django and DRF raise, as our refusals. {} is their own sentence.
REFUSALS: dict[type[Exception], tuple[type[Refusal], str]] = {
    drf.NotAuthenticated: (
        refusals.NoPlayer,
        "Send your playerID in the playerid header. POST /register gives one.",
    ),
    drf.PermissionDenied: (refusals.Forbidden, "{}"),
    drf.MethodNotAllowed: (refusals.WrongMethod, "{} See the Allow header."),
    drf.ParseError: (refusals.UnreadableBody, "{}"),
    drf.UnsupportedMediaType: (
        refusals.UnreadableBody,
        "{} Send JSON, a URL-encoded form or a multipart form.",
    ),
    drf.NotFound: (refusals.NotFound, "You have nothing with that id."),
    Http404: (refusals.NotFound, "You have nothing with that id."),
    RequestDataTooBig: (refusals.TooLarge, refusals.TOO_LARGE),
    TooManyFilesSent: (refusals.TooLarge, refusals.TOO_MANY_FILES),
    RecursionError: (
        refusals.UnreadableBody,
        "The body is nested too deeply.",
    ),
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


def handle_exception(
    error: Exception, context: dict[str, Any]
) -> JsonResponse | None:
    refusal = as_refusal(error)
    return error_response(context["request"], refusal) if refusal else None


def error_response(request: HttpRequest, refusal: Refusal) -> JsonResponse:
    classic = CLASSIC_PATHS.match(request.path_info)
    return _classic(refusal) if classic else _problem(refusal)


def as_field_error(refusal: Refusal) -> drf.ValidationError:
    """A refusal as a serializer raises it, with its code kept."""
    return drf.ValidationError(str(refusal), code=OWN + refusal.code)


def _classic(refusal: Refusal) -> JsonResponse:
    code = CLASSIC_CODES.get(refusal.code, CLASSIC_CODES["unreadable_body"])
    return JsonResponse(
        {"errorCode": code, "message": str(refusal)},
        status=400 if code <= LAST_GAME_CODE else refusal.status,
        headers=refusal.headers,
    )


def _problem(refusal: Refusal) -> JsonResponse:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(refusal.status).phrase,
        "status": refusal.status,
        "code": refusal.code,
        "detail": str(refusal),
        "errors": _errors_by_field(refusal),
    }
    return JsonResponse(
        body,
        status=refusal.status,
        content_type="application/problem+json",
        headers=refusal.headers,
    )


def _errors_by_field(refusal: Refusal) -> dict[str, list[str]]:
    if isinstance(refusal, InvalidFields | UnknownFields):
        return refusal.errors
    return {refusal.field: [str(refusal)]} if refusal.field else {}


def as_refusal(error: Exception) -> Refusal | None:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, drf.ValidationError):
        return InvalidFields(error.detail)
    for kind, (refusal, message) in REFUSALS.items():
        if isinstance(error, kind):
            return refusal(message.format(error))
    return None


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
