"""A spreadsheet with corrections as a request, and its preview."""

from dataclasses import fields
from functools import wraps
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from cardsite.api.views import Handler
from cardsite.tables.delimited import SEPARATORS
from cardsite.tables.table import MAX_COLUMNS, MAX_FILLED_ROWS, MAX_ROWS
from trumps.api.packs.serializers import (
    NumberStyleField,
    PackCardSerializer,
    PackSerializer,
    PackStatSerializer,
    Serializer,
)
from trumps.rules.importing import Choices, Preview, warnings_for
from trumps.rules.importing.columns import Kind
from trumps.rules.importing.entries import Entry
from trumps.rules.importing.notations import DATE_ORDERS
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_UNIT_LENGTH
from trumps.services.packs import imports
from trumps.services.pictures.transfer import stored_album

MARKS = {".": ".", ",": ",", "point": ".", "comma": ","}
TEXT = {"type": "string"}


@extend_schema_field({"oneOf": [{"type": "array", "items": TEXT}, TEXT]})
class ColumnsField(serializers.ListField):
    """An array of columns, or one string with commas between them."""

    child = serializers.CharField(allow_blank=True, max_length=2000)

    def to_internal_value(self, data: Any) -> list[str]:
        parts = [data] if isinstance(data, str) else data
        return super().to_internal_value(parts)


class RowsField(serializers.ListField):
    def __init__(self, help_text: str) -> None:
        super().__init__(
            child=serializers.CharField(max_length=2000),
            required=False,
            max_length=MAX_FILLED_ROWS,
            help_text=help_text,
        )


def texts_by_key(limit: int, help_text: str) -> serializers.DictField:
    child = serializers.CharField(allow_blank=True, max_length=limit)
    return serializers.DictField(
        child=child, required=False, help_text=help_text
    )


class PackImportSerializer(Serializer):
    name = serializers.CharField(
        max_length=MAX_NAME_LENGTH,
        required=False,
        help_text="By default the file's name.",
    )
    file = serializers.FileField(
        required=False,
        help_text="CSV, TSV, xlsx, xls or ods, up to 5 MB without its "
        "pictures; or a zip of one with pictures.",
    )
    text = serializers.CharField(
        required=False,
        trim_whitespace=False,
        help_text="Pasted cells, in place of `file`.",
    )
    sheet = serializers.CharField(
        required=False, help_text="The workbook’s sheet to read."
    )
    separator = serializers.ChoiceField(
        list(SEPARATORS), required=False, help_text="Between cells."
    )
    note_column = serializers.CharField(
        required=False,
        allow_blank=True,
        help_text="The column with each card’s line of text; empty for none.",
    )
    drop = RowsField(help_text="Cards to leave out, by name or as `row 9`.")
    keep = RowsField(help_text="Cards that would be taken for totals.")
    date_order = serializers.ChoiceField(
        list(DATE_ORDERS),
        required=False,
        help_text="What comes first in dates such as 01/02/2024.",
    )
    number_style = NumberStyleField(help_text="By default the sheet’s.")
    name_column = serializers.CharField(
        required=False,
        help_text="A column's header, or its place, such as `column C`.",
    )
    stats = ColumnsField(
        required=False,
        max_length=MAX_COLUMNS,
        help_text="The columns to play on, in order.",
    )
    lower_wins = ColumnsField(
        required=False,
        max_length=MAX_COLUMNS,
        help_text="The stats on which the lowest value wins.",
    )
    decimal = serializers.ChoiceField(
        list(MARKS), required=False, help_text="Settles numbers such as 1,234."
    )
    transpose = serializers.BooleanField(
        allow_null=True, required=False, help_text="Each column is a card."
    )
    header_row = serializers.IntegerField(
        min_value=0,
        max_value=MAX_ROWS,
        required=False,
        help_text="The row at which the table starts; 0 if it has no header.",
    )
    labels = texts_by_key(MAX_NAME_LENGTH, "New names for stats, by column.")
    units = texts_by_key(MAX_UNIT_LENGTH, "Units, by column.")
    cells = texts_by_key(MAX_NAME_LENGTH, "New text by address, such as `C7`.")

    def validate_decimal(self, word: str) -> str:
        return MARKS[word]

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Read the table, which takes seconds for a large workbook."""
        file = attrs.get("file")
        how = (attrs.get(key, "") for key in ("text", "sheet", "separator"))
        source = imports.read_source(file, *how)
        chosen = attrs.keys() & {field.name for field in fields(Choices)}
        preview = Preview(
            source.table, Choices(**{k: attrs[k] for k in chosen})
        )
        return {
            "name": attrs.get("name") or imports.name_from(file),
            "preview": preview,
            "source": source,
        }


def stores_pictures(handler: Handler) -> Handler:
    """Hand on the upload's pack, once its pictures are stored.

    That is slow, so this goes above `@idempotent` and its transaction.
    """

    @wraps(handler)
    def handle(view: Any, request: Request, upload: dict[str, Any]) -> Any:
        preview, source = upload["preview"], upload["source"]
        pack = preview.pack(upload["name"])
        with stored_album(view.player, source.album, source.bundle) as album:
            warnings = [*warnings_for(preview), *album.warnings(preview)]
            return handler(
                view, request, album.put_on(pack, preview), warnings
            )

    return handle


class ImportedPackSerializer(PackSerializer):
    warnings = serializers.SerializerMethodField(
        help_text="Whatever was guessed, changed or left out."
    )

    class Meta(PackSerializer.Meta):
        fields = [*PackSerializer.Meta.fields, "warnings"]

    def get_warnings(self, stored: object) -> list[str]:
        return list(self.context["warnings"])


class PackColumnSerializer(Serializer):
    place = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.ChoiceField([kind.value for kind in Kind])


class PackRowSerializer(Serializer):
    place = serializers.CharField()
    name = serializers.CharField(allow_blank=True)
    is_card = serializers.BooleanField()


class PackPreviewSerializer(Serializer):
    name = serializers.CharField()
    number_style = NumberStyleField()
    stats = PackStatSerializer(many=True)
    cards = PackCardSerializer(many=True)
    pictures = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        help_text="For each card the file that would be its picture, if any.",
    )
    warnings = serializers.ListField(child=serializers.CharField())
    question = serializers.CharField(
        allow_null=True,
        help_text="To answer with `decimal` or `date_order` before saving.",
    )
    name_column = serializers.CharField()
    transpose = serializers.BooleanField()
    header_row = serializers.IntegerField()
    columns = PackColumnSerializer(many=True)
    rows = PackRowSerializer(many=True, help_text="All but those in `drop`.")
    note_column = serializers.CharField(allow_null=True)
    separator = serializers.CharField(allow_null=True)
    sheet = serializers.CharField(allow_null=True)
    sheets = serializers.ListField(
        child=serializers.CharField(),
        help_text="Empty unless there are several.",
    )


def describe(
    name: str, preview: Preview, source: imports.Source
) -> dict[str, Any]:
    table, noted = preview.table, preview.selection.note_column
    return preview.draft(name).to_data() | {
        "number_style": preview.number_style,
        "warnings": [*warnings_for(preview), *source.album.warnings(preview)],
        "pictures": source.album.names_for(preview),
        "question": preview.question or None,
        "name_column": preview.selection.name_column.name,
        "transpose": preview.layout.transposed,
        "header_row": preview.layout.header_row,
        "columns": preview.columns,
        "rows": [_row(preview, entry) for entry in preview.entries],
        "note_column": noted and noted.name,
        "separator": imports.separator_name(table) or None,
        "sheet": table.sheet or None,
        "sheets": table.sheets,
    }


def _row(preview: Preview, entry: Entry) -> dict[str, Any]:
    place = preview.layout.place_of_line(entry.name)
    return {
        "place": place,
        "name": entry.name.text,
        "is_card": not entry.fault,
    }
