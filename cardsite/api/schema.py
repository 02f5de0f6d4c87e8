"""Adds to each operation of the OpenAPI document what all routes share."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.extensions import (
    OpenApiAuthenticationExtension,
    OpenApiSerializerFieldExtension,
)
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import (
    Direction,
    OpenApiExample,
    OpenApiParameter,
    extend_schema,
)
from rest_framework import serializers

from cardsite.players.policy import sign_in_is_required
from cardsite.refusals import Refusal

Target = TypeVar("Target", bound=Callable[..., Any])

PROBLEM_JSON = "application/problem+json"
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    # Spaces are taken too, but HTTP strips those at a header's ends.
    {"type": "string", "pattern": "^[!-~]{1,255}$"},
    OpenApiParameter.HEADER,
    description=(
        "Any unique text, such as a UUID. For 24 hours the same key returns "
        "the first answer and acts once."
    ),
)
PROBLEMS = {
    400: "Bad input. `errors` says which field, and why.",
    401: "The `playerid` header is missing or unknown.",
    403: "A browser's session without its CSRF token.",
    404: "It does not exist, or is someone else's.",
    409: "Stale, out of turn, or a key reused for another request.",
    413: "The body or the file is past its limit.",
    429: "Wait for `Retry-After` seconds.",
    503: "The database is away, or a long job is running. Retry.",
}


def documented(
    summary: str, body: Any = None, answer: Any = None, **options: Any
) -> Callable[[Target], Target]:
    """`extend_schema` with examples. A list's `answer` is one of its items."""
    pair = [
        OpenApiExample("Request", body, request_only=True),
        OpenApiExample("Answer", answer, response_only=True),
    ]
    examples = [half for half in pair if half.value is not None]
    return extend_schema(summary=summary, examples=examples, **options)


def in_reading_order(endpoints: list[Any]) -> list[Any]:
    """Order each path's methods, which a view set gives in no set order."""
    paths = [path for path, *_ in endpoints]
    methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
    return sorted(
        endpoints, key=lambda e: (paths.index(e[0]), methods.index(e[2]))
    )


class ProblemSerializer(serializers.Serializer[Any]):
    """An RFC 9457 problem."""

    type = serializers.CharField()
    title = serializers.CharField(help_text="The name of the status.")
    status = serializers.IntegerField()
    code = serializers.CharField(
        help_text="Stable, for programs to test. The guide has a table."
    )
    detail = serializers.CharField(help_text="What to do, for people.")
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Messages by field.",
    )


class RouteSchema(AutoSchema):
    """Documents `@takes`, `@idempotent`, `creates` and the problems."""

    def get_request_serializer(self) -> Any:
        return self._handler_mark("input_serializer")

    def get_override_parameters(self) -> list[Any]:
        query = self.method == "GET" and self.get_request_serializer()
        key = self._handler_mark("is_idempotent") and IDEMPOTENCY_KEY
        return [parameter for parameter in (key, query) if parameter]

    def get_response_serializers(self) -> Any:
        serializer = super().get_response_serializers()
        creates = getattr(self.view, "creates", False)
        return {201: serializer} if creates else serializer

    def get_operation(self, *arguments: Any, **options: Any) -> Any:
        operation = super().get_operation(*arguments, **options)
        if operation and self.path.startswith("/api/"):
            answers = operation["responses"]
            for status in self._problem_statuses():
                answers.setdefault(str(status), self._problem(status))
        return operation

    def get_auth(self) -> Any:
        """An open tool takes the playerID too, where sign-in is required."""
        if sign_in_is_required() and self.view.get_permissions():
            return [{PlayerIdScheme.name: []}]
        return super().get_auth()

    def _handler_mark(self, name: str) -> Any:
        """What a decorator noted on the handler of this operation."""
        handler = getattr(self.view, "action", self.method.lower())
        return getattr(getattr(self.view, handler), name, None)

    def _problem_statuses(self) -> list[int]:
        private = bool(self.view.permission_classes)
        writes = self.method != "GET"
        possible = {
            401: private or sign_in_is_required(),
            403: private and writes,
            404: private or "{" in self.path,
            409: private,
            413: writes,
            429: writes,
        }
        return [status for status in PROBLEMS if possible.get(status, True)]

    def _codes(self, status: int) -> list[str]:
        """The codes that the view's own room and the site define."""
        room = type(self.view).__module__.partition(".")[0]
        kinds = (kind for kind in Refusal.kinds() if kind.status == status)
        near = (
            k for k in kinds if k.__module__.startswith((room, "cardsite"))
        )
        return sorted({kind.code for kind in near})

    def _problem(self, status: int) -> Any:
        codes = ", ".join(f"`{code}`" for code in self._codes(status))
        problem = self.resolve_serializer(ProblemSerializer(), "response")
        return {
            "content": {PROBLEM_JSON: {"schema": problem.ref}},
            "description": f"{PROBLEMS[status]} `code`: {codes}.",
        }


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
