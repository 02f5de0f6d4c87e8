"""Stacks, in and out."""

from typing import Any

from rest_framework import serializers

from cardsite.admission import heavy_work
from cardsite.api.fields import CardsField
from cardsite.players.rate_limits import UPLOADS
from cardsite.refusals import blamed_on
from cardsite.tables import read_bytes
from game.models.stacks import NAME_LENGTH, Stack
from game.rules.stacks.reader import ParsedStack, read_stack, read_stack_file

NO_CARDS = ParsedStack([], [])


def position_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=1, max_value=52, required=False, help_text=help_text
    )


class StackChangeSerializer(serializers.Serializer[Any]):
    needs_cards = False
    name = serializers.CharField(max_length=NAME_LENGTH, required=False)
    text = serializers.CharField(
        required=False,
        trim_whitespace=False,
        help_text="The cards: a plain or numbered list, CSV or a JSON array. "
        "Words beside a card are kept as pegs.",
    )
    file = serializers.FileField(
        required=False, help_text="The same as a file, or a workbook."
    )
    sheet = serializers.CharField(
        max_length=100,
        required=False,
        allow_blank=True,
        help_text="The workbook's sheet. The default is the first table.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        sources = len(attrs.keys() & {"text", "file"})
        renames = "name" in attrs and not self.needs_cards
        if sources > 1 or not (sources or renames):
            message = "Send the cards as either `text` or `file`."
            raise serializers.ValidationError({"text": message})
        return {"name": attrs.get("name", ""), "parsed": self._parse(attrs)}

    def _parse(self, attrs: dict[str, Any]) -> ParsedStack:
        if "file" in attrs:
            UPLOADS.enforce(self.context["request"])
            with heavy_work(), blamed_on("file"):
                data = read_bytes(attrs["file"])
                return read_stack_file(data, attrs.get("sheet", ""))
        with blamed_on("text"):
            return read_stack(attrs["text"]) if "text" in attrs else NO_CARDS


class NewStackSerializer(StackChangeSerializer):
    needs_cards = True
    name = serializers.CharField(
        max_length=NAME_LENGTH,
        required=False,
        help_text="The default is the title above the cards.",
    )


class StackSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(
        source="key", help_text="A UUID, or a published stack's short name."
    )
    name = serializers.CharField()
    cards = CardsField(help_text="Top first.")
    credit = serializers.CharField(allow_blank=True)
    note = serializers.CharField(allow_blank=True)
    warnings = serializers.SerializerMethodField(
        help_text="What looks wrong, such as nearly being a published stack."
    )

    def get_warnings(self, stack: Stack) -> list[str]:
        return [*self.context.get("notes", []), *stack.warnings]


class PublishedStacksSerializer(serializers.Serializer[Any]):
    stacks = StackSerializer(many=True)
