"""The two kinds of API view: open to all, and a player's own."""

from collections.abc import Sequence
from typing import Any, cast

from django.db.models import QuerySet
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from cardsite.api.retries import once
from cardsite.players.allowances import Allowance
from cardsite.players.models import Player

Serializer = type[BaseSerializer[Any]]


class ApiView(GenericAPIView[Any]):
    allowance: Allowance | None = None  # What each POST spends.

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.allowance and request.method == "POST":
            self.allowance.spend(request)

    def read(self, serializer: Serializer) -> dict[str, Any]:
        """The checked body, or the checked query of a GET."""
        request = self.request
        asks = request.method in {"GET", "HEAD"}
        reader = serializer(
            data=request.query_params if asks else request.data
        )
        reader.is_valid(raise_exception=True)
        return dict(reader.validated_data)

    def answer(
        self, serializer: Serializer, value: Any, status: int = 200
    ) -> Response:
        writer = serializer(value, context=self.get_serializer_context())
        return Response(writer.data, status)

    def page(self, serializer: Serializer, rows: QuerySet[Any]) -> Response:
        context = self.get_serializer_context()
        page = self.paginate_queryset(rows)
        writer = serializer(page, many=True, context=context)
        return self.get_paginated_response(writer.data)


class PublicView(ApiView):
    """Needs no player."""

    authentication_classes = ()
    permission_classes = ()


class PlayerView(ApiView):
    """Needs a player, and takes an Idempotency-Key where it changes things.

    A handler refuses by raising, which also forgets the key.
    """

    keyed_methods: Sequence[str] = ("POST", "PUT", "PATCH", "DELETE")

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        key = request.META.get("HTTP_IDEMPOTENCY_KEY")
        name = str(request.method).lower()
        keyed = request.method in self.keyed_methods and hasattr(self, name)
        if keyed and key is not None:
            # DRF looks the handler up after initial(), on this one instance.
            setattr(self, name, once(getattr(self, name), self.player, key))
