"""A pack as JSON, in and out."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from trumps.models.packs import PackDraft, StoredPack
from trumps.models.pictures import picture_url
from trumps.rules.packs import pack as rules
from trumps.rules.packs.numbers import NumberStyle

Serializer = serializers.Serializer[Any]


@extend_schema_field({"type": "number"})
class PackValueField(serializers.Field[float, Any, float, Any]):
    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, bool) or not isinstance(data, int | float):
            raise serializers.ValidationError("Send a number, or null.")
        return rules.as_value(data)

    def to_representation(self, value: float) -> float:
        return value


@extend_schema_field({"oneOf": [{"type": "number"}, {"type": "string"}]})
class SentValueField(PackValueField):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, str):
            return serializers.CharField(max_length=140).run_validation(data)
        return super().to_internal_value(data)


@extend_schema_field({"type": "string", "nullable": True})
class PictureField(serializers.CharField):
    """A picture's key, given out as its address."""

    def to_representation(self, key: str) -> Any:
        if not key:
            return None
        path, request = picture_url(key), self.context.get("request")
        return request.build_absolute_uri(path) if request else path


class NumberStyleField(serializers.ChoiceField):
    def __init__(self, help_text: str = "How cards write numbers.") -> None:
        styles = [style.value for style in NumberStyle]
        super().__init__(styles, required=False, help_text=help_text)

    def to_internal_value(self, data: Any) -> NumberStyle:
        return NumberStyle(super().to_internal_value(data))


class PackStatSerializer(Serializer):
    name = serializers.CharField(max_length=rules.MAX_NAME_LENGTH)
    unit = serializers.CharField(
        max_length=rules.MAX_UNIT_LENGTH, allow_blank=True, default=""
    )
    lower_wins = serializers.BooleanField(default=False)


class PackCardSerializer(Serializer):
    name = serializers.CharField(max_length=rules.MAX_NAME_LENGTH)
    values = serializers.ListField(
        child=PackValueField(allow_null=True),
        max_length=rules.MAX_STATS,
        help_text="In the order of `stats`; null if missing.",
    )
    shown = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        default=list,
        help_text="For each value its text, such as `5'6\"`, or blank for a "
        "plain number. Empty if all are plain.",
    )
    note = serializers.CharField(default="", help_text="A line of text.")
    picture = PictureField(default="", help_text="Its address, or null.")


class PackCardChangeSerializer(Serializer):
    name = serializers.CharField(max_length=rules.MAX_NAME_LENGTH)
    values = serializers.ListField(
        child=SentValueField(allow_null=True),
        max_length=rules.MAX_STATS,
        help_text="In the order of `stats`: a number, null, or text as it "
        "would be typed, such as `22:30`.",
    )
    note = serializers.CharField(
        max_length=rules.MAX_NOTE_LENGTH,
        allow_blank=True,
        required=False,
        help_text="Leave it out to keep the card’s note.",
    )
    picture = PictureField(
        allow_null=True,
        required=False,
        help_text="The address of any picture in this pack, or null for "
        "none. Leave it out to keep the card’s picture.",
    )


class PackSummarySerializer(serializers.ModelSerializer[StoredPack]):
    stats = PackStatSerializer(many=True)
    shipped = serializers.BooleanField(help_text="It comes with the site.")
    link = serializers.SerializerMethodField(
        help_text="Its page, which others can open while it is `shared`."
    )

    class Meta:
        model = StoredPack
        fields = [
            "id",
            "name",
            "size",
            "stats",
            "number_style",
            "shipped",
            "shared",
            "revision",
            "link",
            "created",
        ]
        read_only_fields = ["id", "size", "shared", "revision", "created"]

    def get_link(self, stored: StoredPack) -> str:
        path, request = stored.get_absolute_url(), self.context.get("request")
        return str(request.build_absolute_uri(path)) if request else path


class PackSerializer(PackSummarySerializer):
    cards = PackCardSerializer(many=True)

    class Meta(PackSummarySerializer.Meta):
        fields = [*PackSummarySerializer.Meta.fields, "cards"]


class PackDraftSerializer(serializers.ModelSerializer[PackDraft]):
    class Meta:
        model = PackDraft
        fields = ["id", "name", "sheet", "rows", "corrections", "created"]


class BlankPackSerializer(Serializer):
    name = serializers.CharField(max_length=rules.MAX_NAME_LENGTH)
    stats = serializers.ListField(
        child=PackStatSerializer(), max_length=rules.MAX_STATS
    )

    def validate_stats(self, stats: list[Any]) -> list[rules.Stat]:
        return [rules.Stat(**stat) for stat in stats]


class PackChangeSerializer(Serializer):
    name = serializers.CharField(
        max_length=rules.MAX_NAME_LENGTH, required=False
    )
    stats = serializers.ListField(
        child=PackStatSerializer(), max_length=rules.MAX_STATS, required=False
    )
    cards = serializers.ListField(
        child=PackCardChangeSerializer(),
        max_length=rules.MAX_CARDS,
        required=False,
    )
    number_style = NumberStyleField()
    shared = serializers.BooleanField(allow_null=True, default=None)
    revision = serializers.IntegerField(
        min_value=0,
        max_value=2**31,
        default=None,
        help_text="Refuse with 409 `stale_pack` unless the pack is at this.",
    )


class CardBalanceSerializer(Serializer):
    name = serializers.CharField(source="card.name")
    best_stat = serializers.CharField(source="best.stat.name")
    chance = serializers.FloatField(
        source="best.chance",
        help_text="Of beating one other card on that stat, from 0 to 1.",
    )
    cannot_lose = serializers.BooleanField(
        help_text="On some stat no other card beats it."
    )
    cannot_win = serializers.BooleanField(
        help_text="It beats no card on any stat."
    )


class PackBalanceSerializer(Serializer):
    cards = CardBalanceSerializer(many=True)
