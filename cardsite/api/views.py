"""The bases of API views, and the decorator that validates their input."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, cast

from django.db.models import QuerySet
from django.urls import URLPattern, URLResolver
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter
from rest_framework.serializers import BaseSerializer
from rest_framework.viewsets import GenericViewSet

from cardsite.api.lenient_routes import is_lenient
from cardsite.api.permissions import MayUseOpenTools
from cardsite.api.unknown_fields import refuse_unknown_fields
from cardsite.players.models import Player
from cardsite.players.rate_limits import RateLimit

Serializer = type[BaseSerializer[Any]]
Handler = Callable[..., Any]


def takes(serializer: Serializer) -> Callable[[Handler], Handler]:
    """Validate a handler's body, or a GET's query, and pass it the result.

    The handler's arguments are the request, that result and the URL's.
    """

    def decorate(handler: Handler) -> Handler:
        @wraps(handler)
        def handle(view: "ApiView", request: Request, **kwargs: Any) -> Any:
            is_query = request.method in SAFE_METHODS
            data = request.query_params if is_query else request.data
            reader = serializer(data=data, context={"request": request})
            reader.is_valid(raise_exception=True)
            return handler(view, request, reader.validated_data, **kwargs)

        vars(handle)["input_serializer"] = serializer  # For the document.
        return handle

    return decorate


class ApiView(GenericAPIView[Any]):
    """A route that answers with `serializer_class`."""

    rate_limit: RateLimit | None = None  # Each POST counts against it.
    creates = False  # Whether it answers 201.

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Also refuse a field that the handler's `@takes` does not name."""
        super().initial(request, *args, **kwargs)
        handler = getattr(self, str(request.method).lower(), None)
        if handler and request.method != "OPTIONS" and not is_lenient(request):
            known = getattr(handler, "input_serializer", None)
            refuse_unknown_fields(request, known)

    def get_permissions(self) -> Sequence[Any]:
        """A route that names none still closes when sign-in is required."""
        return super().get_permissions() or [MayUseOpenTools()]

    def check_throttles(self, request: Request) -> None:
        if self.rate_limit and request.method == "POST":
            self.rate_limit.enforce(request)

    def respond(self, value: Any, **context: Any) -> Response:
        """Answer with `value`, giving the serializer any more context."""
        context |= self.get_serializer_context()
        writer = self.get_serializer(value, context=context)
        creates = self.creates or getattr(self, "action", "") == "create"
        return Response(writer.data, 201 if creates else 200)

    def respond_with_page(
        self, rows: QuerySet[Any], show: Callable[[Any], Any]
    ) -> Response:
        """Answer with what `show` makes of one page of the rows."""
        page = show(self.paginate_queryset(rows) or [])
        writer = self.get_serializer(page, many=True)
        return self.get_paginated_response(writer.data)


class PublicView(ApiView):
    """A route that needs no player, unless sign-in is required."""

    authentication_classes = ()
    permission_classes = ()


class EntranceView(PublicView):
    """A route that needs no player, even where sign-in is required."""

    def get_permissions(self) -> list[Any]:
        return []


class PlayerView(ApiView):
    """A route that needs a player."""

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)


class PlayerViewSet(PlayerView, GenericViewSet[Any]):
    """A player's resource, with its actions."""

    lookup_value_converter = "uuid"


def viewset_urls(
    prefix: str, viewset: type[PlayerViewSet]
) -> list[URLPattern | URLResolver]:
    """A view set's routes. Like all of the API's, they end in no slash."""
    router = SimpleRouter(trailing_slash=False, use_regex_path=False)
    router.register(prefix, viewset, basename=prefix.rpartition("/")[2])
    return list(router.urls)
