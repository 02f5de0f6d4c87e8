"""The routes for stacks."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.mixins import ListModelMixin, RetrieveModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.downloads import (
    BYTES_RESPONSE,
    CSV_RESPONSE,
    bytes_download,
    csv_download,
)
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerViewSet, takes
from game.api.examples import MNEMONICA, STACK
from game.api.stacks import serializers
from game.models.stacks import Stack
from game.services import anki, pegs, stacks


@extend_schema(tags=["Guess: stacks"])
@extend_schema_view(
    list=documented(
        "List your stacks", answer=STACK, description="Your own, newest first."
    ),
    retrieve=documented(
        "Get a stack",
        answer=STACK,
        description="One of your own, or a published one such as `mnemonica`.",
    ),
)
class StackViewSet(ListModelMixin, RetrieveModelMixin, PlayerViewSet):
    serializer_class = serializers.StackSerializer
    lookup_url_kwarg = "key"
    lookup_value_converter = "slug"

    def get_queryset(self) -> QuerySet[Stack]:
        return stacks.own_stacks(self.player)

    def get_object(self) -> Stack:
        return stacks.find_stack(self.player, self.kwargs["key"])

    @documented(
        "Add a stack", {"name": "Opener", "text": "1. 4C\n2. QH"}, STACK
    )
    @takes(serializers.NewStackSerializer)  # Slow, so outside the transaction.
    @idempotent
    def create(self, request: Request, body: dict[str, Any]) -> Response:
        """From 1 to 52 different cards. A repeat is 400 `repeated_card`."""
        stack = stacks.create_stack(self.player, **body)
        return self.respond(stack, notes=body["parsed"].notes)

    @documented("Edit a stack", {"text": "4C QH"}, STACK)
    @takes(serializers.StackChangeSerializer)
    @idempotent
    def partial_update(
        self, request: Request, body: dict[str, Any], key: str
    ) -> Response:
        """Questions whose answer is unchanged keep their schedule."""
        stack = stacks.edit_stack(self.player, key, **body)
        return self.respond(stack, notes=body["parsed"].notes)

    @documented("Delete a stack", responses={204: None})
    @idempotent
    def destroy(self, request: Request, key: str) -> Response:
        """Its schedule goes with it. Past rounds and answers stay."""
        stacks.delete_stack(self.player, key)
        return Response(status=204)

    @documented("Export a stack", responses=CSV_RESPONSE)
    @action(detail=True)
    def export(self, request: Request, key: str) -> HttpResponseBase:
        """CSV with the columns Position and Card, and one for each part of
        its pegs that is in use. It imports again."""
        return csv_download(*pegs.stack_csv(self.player, self.get_object()))

    @documented("Export a stack to Anki", responses=BYTES_RESPONSE)
    @action(detail=True)
    def anki(self, request: Request, key: str) -> HttpResponseBase:
        """An `.apkg` deck with pictures, both directions and the pegs."""
        return bytes_download(*anki.export(self.player, self.get_object()))

    @documented("List the published stacks", answer={"stacks": [MNEMONICA]})
    @action(
        detail=False,
        serializer_class=serializers.PublishedStacksSerializer,
        authentication_classes=(),
        permission_classes=(),
    )
    def published(self, request: Request) -> Response:
        """Their ids work wherever the id of a stack of your own does."""
        return self.respond({"stacks": stacks.published_stacks()})
