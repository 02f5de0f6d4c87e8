"""A stack's pegs in the API."""

from collections.abc import Iterator
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.idempotency import idempotent
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from cardsite.cards import Card
from cardsite.refusals import blamed_on
from game.api.examples import PEGS
from game.rules.stacks.pegs import PEG_LENGTH, Change, parse_position
from game.services import pegs
from game.services.stacks import find_stack


def part_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=PEG_LENGTH, required=False, allow_blank=True
    )


class PegSerializer(serializers.Serializer[Any]):
    word = part_field()
    person = part_field()
    action = part_field()
    object = part_field()


class PegSetSerializer(serializers.Serializer[Any]):
    cards = serializers.DictField(
        child=PegSerializer(), default=dict, help_text="By card, such as `4C`."
    )
    positions = serializers.DictField(
        child=PegSerializer(), default=dict, help_text="By position, from 1."
    )


class PegsSerializer(PegSetSerializer):
    borrowed_from = serializers.CharField(
        allow_null=True,
        help_text="The stack whose pegs a published one uses until its own "
        "are edited.",
    )


class PegChangesSerializer(PegSetSerializer):
    copy_from = serializers.CharField(
        max_length=40,
        required=False,
        help_text="The id of a stack whose pegs are copied in first.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        changes = list(self._changes(attrs))
        return {"changes": changes, "copy_from": attrs.get("copy_from", "")}

    def _changes(self, attrs: dict[str, Any]) -> Iterator[Change]:
        for field in ["cards", "positions"]:
            for name, parts in attrs[field].items():
                with blamed_on(field):
                    read = Card.parse if field == "cards" else parse_position
                    subject = read(name)
                yield from ((subject, p, text) for p, text in parts.items())


@extend_schema(tags=["Guess: stacks"])
class PegsView(PlayerView):
    serializer_class = PegsSerializer

    @documented("Get a stack’s pegs", answer=PEGS | {"borrowed_from": None})
    def get(self, request: Request, key: str) -> Response:
        """Only the parts that are filled."""
        stack = find_stack(self.player, key)
        lender = pegs.lender_to(self.player, stack)
        data = (lender or stack).own_pegs.as_data()
        return self.respond({**data, "borrowed_from": lender and lender.key})

    @documented("Change a stack’s pegs", PEGS, PEGS | {"borrowed_from": None})
    @takes(PegChangesSerializer)
    @idempotent
    def post(
        self, request: Request, body: dict[str, Any], key: str
    ) -> Response:
        """Only the parts sent change, and empty text removes one. A
        published stack takes pegs too, which only you see."""
        pegs.change_pegs(self.player, key, **body)
        return self.get(request, key)
