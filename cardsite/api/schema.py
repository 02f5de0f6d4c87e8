"""Adds to each operation of the OpenAPI document what all routes share."""

from typing import Any

from drf_spectacular.extensions import (
    OpenApiAuthenticationExtension,
    OpenApiSerializerFieldExtension,
)
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import (
    Direction,
    OpenApiExample,
    OpenApiParameter,
    OpenApiResponse,
)
from rest_framework import serializers

PROBLEM_JSON = "application/problem+json"
RETRY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "pattern": "^[!-~]{1,255}$"},
    OpenApiParameter.HEADER,
    description=(
        "Any unique text, such as a UUID. For 24 hours the same key returns "
        "the first answer and acts once."
    ),
)
PROBLEMS = {
    400: ("invalid", "Bad input. `errors` says which field, and why."),
    401: ("no_player", "The `playerid` header is missing or unknown."),
    403: ("forbidden", "A browser's session without its CSRF token."),
    404: ("not_found", "It does not exist, or is someone else's."),
    409: ("not_now", "Stale, out of turn, or a key reused for another call."),
    413: ("too_large", "The body or the file is past its limit."),
    429: ("too_many", "This address must wait for `Retry-After` seconds."),
    503: ("unavailable", "Nothing changed. Retry after `Retry-After`."),
}


def example(body: Any = None, answer: Any = None) -> list[OpenApiExample]:
    """For `examples=`. For a route that lists, `answer` is one item."""
    pair = [
        OpenApiExample("Request", body, request_only=True),
        OpenApiExample("Answer", answer, response_only=True),
    ]
    return [half for half in pair if half.value is not None]


class ProblemSerializer(serializers.Serializer[Any]):
    """An RFC 9457 problem."""

    type = serializers.CharField()
    title = serializers.CharField(help_text="The name of the status.")
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable: for programs to test.")
    detail = serializers.CharField(help_text="What to do, for people.")
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Messages by field.",
    )


class RouteSchema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return [RETRY_KEY] if self._is_keyed() else []

    def _get_response_bodies(self, direction: Direction = "response") -> Any:
        bodies = super()._get_response_bodies(direction)
        if self.path.startswith("/api/"):
            for status in self._problem_statuses():
                bodies.setdefault(str(status), self._problem(status))
        return bodies

    def _is_keyed(self) -> bool:
        return self.method in getattr(self.view, "keyed_methods", ())

    def _problem_statuses(self) -> list[int]:
        private = bool(self.view.permission_classes)
        writes = self.method != "GET"
        possible = {
            401: private,
            403: private and writes,
            404: private or "{" in self.path,
            409: private,
            413: writes,
            429: writes and bool(getattr(self.view, "allowance", None)),
        }
        return [status for status in PROBLEMS if possible.get(status, True)]

    def _problem(self, status: int) -> Any:
        code, meaning = PROBLEMS[status]
        response = OpenApiResponse(ProblemSerializer, f"`{code}`: {meaning}")
        describe: Any = self._get_response_for_code
        return describe(response, str(status), [PROBLEM_JSON])


class PlayerIdScheme(OpenApiAuthenticationExtension):
    target_class = "cardsite.api.authentication.PlayerIdAuthentication"
    name = "playerid"

    def get_security_definition(self, auto_schema: AutoSchema) -> Any:
        return {
            "type": "apiKey",
            "in": "header",
            "name": "playerid",
            "description": "The playerID that POST /register gave you.",
        }


class CardsFieldSchema(OpenApiSerializerFieldExtension):
    target_class = "cardsite.api.fields.CardsField"
    match_subclasses = True

    def map_serializer_field(
        self, auto_schema: AutoSchema, direction: Direction
    ) -> Any:
        codes = {"type": "array", "items": {"type": "string", "example": "AS"}}
        if direction == "response":
            return codes
        return {"oneOf": [codes, {"type": "string", "example": "AS 10H"}]}
