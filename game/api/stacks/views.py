from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.downloads import csv_download
from cardsite.api.idempotency import idempotent
from cardsite.api.schema import example
from cardsite.api.views import PlayerView, PublicView
from cardsite.players.rate_limits import UPLOADS
from cardsite.refusals import blamed_on
from cardsite.tables import read_bytes
from game.api.stacks.examples import MNEMONICA, STACK
from game.api.stacks.serializers import (
    NewStackSerializer,
    PublishedStacksSerializer,
    StackChangeSerializer,
    StackSerializer,
)
from game.models.stacks import Stack
from game.rules.stacks.reader import ParsedStack, read_stack, read_stack_file
from game.services import stacks
from game.services.exports import stack_csv

TAGS = ["Guess: stacks"]
CSV = {(200, "text/csv"): str}


class StackView(PlayerView):
    def read_cards(self, body: dict[str, Any]) -> ParsedStack:
        if "file" in body:
            UPLOADS.enforce(self.request)
            with blamed_on("file"):
                return read_stack_file(read_bytes(body["file"]))
        with blamed_on("text"):
            return read_stack(body["text"])

    def show(self, stack: Stack, notes: list[str], status: int) -> Response:
        writer = StackSerializer(stack, context={"notes": notes})
        return Response(writer.data, status)


class Stacks(StackView):
    @extend_schema(
        tags=TAGS,
        summary="List your stacks",
        responses=StackSerializer(many=True),
        examples=example(answer=STACK),
    )
    def get(self, request: Request) -> Response:
        """Your own, newest first."""
        return self.page(StackSerializer, stacks.own_stacks(self.player))

    @extend_schema(
        tags=TAGS,
        summary="Add a stack",
        request=NewStackSerializer,
        responses={201: StackSerializer},
        examples=example({"name": "Opener", "text": "1. 4C\n2. QH"}, STACK),
    )
    @idempotent
    def post(self, request: Request) -> Response:
        """From 1 to 52 different cards. A repeat is 400 `repeated_card`."""
        body = self.read(NewStackSerializer)
        parsed = self.read_cards(body)
        stack = stacks.create_stack(self.player, body.get("name", ""), parsed)
        return self.show(stack, parsed.notes, 201)


class PublishedStacks(PublicView):
    @extend_schema(
        tags=TAGS,
        summary="List the published stacks",
        responses=PublishedStacksSerializer,
        examples=example(answer={"stacks": [MNEMONICA]}),
    )
    def get(self, request: Request) -> Response:
        """Their ids work wherever the id of a stack of your own does."""
        known = {"stacks": stacks.published_stacks()}
        return self.answer(PublishedStacksSerializer, known)


class OneStack(StackView):
    @extend_schema(
        tags=TAGS,
        summary="Get a stack",
        responses=StackSerializer,
        examples=example(answer=STACK),
    )
    def get(self, request: Request, key: str) -> Response:
        """One of your own, or a published one such as `mnemonica`."""
        return self.show(stacks.find_stack(self.player, key), [], 200)

    @extend_schema(
        tags=TAGS,
        summary="Edit a stack",
        request=StackChangeSerializer,
        responses=StackSerializer,
        examples=example({"text": "4C QH"}, STACK),
    )
    @idempotent
    def patch(self, request: Request, key: str) -> Response:
        """Questions whose answer is unchanged keep their schedule."""
        body = self.read(StackChangeSerializer)
        renames = body.keys() == {"name"}
        parsed = ParsedStack([], []) if renames else self.read_cards(body)
        name = body.get("name")
        stack = stacks.edit_stack(self.player, key, name, parsed.cards)
        return self.show(stack, parsed.notes, 200)

    @extend_schema(tags=TAGS, summary="Delete a stack", responses={204: None})
    @idempotent
    def delete(self, request: Request, key: str) -> Response:
        """Its schedule goes with it. Past rounds and answers stay."""
        stacks.delete_stack(self.player, key)
        return Response(status=204)


class StackExport(PlayerView):
    @extend_schema(tags=TAGS, summary="Export a stack", responses=CSV)
    def get(self, request: Request, key: str) -> HttpResponse:
        """CSV with the columns Position and Card, which imports again."""
        return csv_download(*stack_csv(stacks.find_stack(self.player, key)))
