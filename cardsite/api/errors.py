"""Refusals as JSON: RFC 9457 problems, or the classic routes' own form."""

import re
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, JsonResponse

from cardsite.api.translation import InvalidFields, as_refusal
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
    "invalid_key": 9,
    "server_error": 13,
}
LAST_GAME_CODE = 9  # Classic clients expect 400 for each code up to here.


def handle_exception(
    error: Exception, context: dict[str, Any]
) -> JsonResponse | None:
    refusal = as_refusal(error)
    return error_response(context["request"], refusal) if refusal else None


def error_response(request: HttpRequest, refusal: Refusal) -> JsonResponse:
    classic = CLASSIC_PATHS.match(request.path_info)
    return _classic(refusal) if classic else _problem(refusal)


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
    if isinstance(refusal, InvalidFields):
        return refusal.errors
    return {refusal.field: [str(refusal)]} if refusal.field else {}
