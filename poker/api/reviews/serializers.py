"""An upload, a review and its list of hands."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from poker.models.reviews import Review, ReviewedHand
from poker.services.reviews.library import SELECTIONS


@extend_schema_field(float)
class HundredthsField(serializers.Field[int, Any, float, Any]):
    """Hundredths, given as a number of chips or of the currency's units."""

    def to_representation(self, value: int) -> float:
        return value / 100 if value % 100 else value // 100


class CodesField(serializers.ListField):
    """Cards that are stored as one text, given as an array of codes."""

    child = serializers.CharField()

    def to_representation(self, value: Any) -> list[str]:
        return list(value.split())


def names_field(help_text: str) -> serializers.ListField:
    child = serializers.CharField()
    return serializers.ListField(child=child, help_text=help_text)


class ReviewUploadSerializer(serializers.Serializer[Any]):
    file = serializers.ListField(
        child=serializers.FileField(allow_empty_file=True),
        default=list,
        help_text="Text files, or zips of them. Repeat it to send several.",
    )
    text = serializers.CharField(
        default="", allow_blank=True, trim_whitespace=False
    )


class HandSelectionSerializer(serializers.Serializer[Any]):
    show = serializers.ChoiceField(
        list(SELECTIONS),
        default="all",
        help_text="`swings` orders them by what you won or lost, `luck` by "
        "its distance from the adjusted winnings, and `biggest_pots` by the "
        "pot. Each is in big blinds, the largest first.",
    )


class SkippedHandSerializer(serializers.Serializer[Any]):
    file = serializers.CharField(help_text="Empty for `text`.")
    line = serializers.IntegerField(help_text="Where it begins, from 1.")
    reason = serializers.CharField()


class WinningsPointSerializer(serializers.Serializer[Any]):
    hands = serializers.IntegerField()
    winnings = HundredthsField()
    adjusted_winnings = HundredthsField(source="adjusted")


class WinningsSerializer(serializers.Serializer[Any]):
    currency = serializers.CharField(source="unit.currency")
    tournament = serializers.CharField(source="unit.tournament")
    total = WinningsPointSerializer()
    points = WinningsPointSerializer(
        many=True, help_text="Up to 301 running totals, in order of play."
    )


class ReviewSummarySerializer(serializers.ModelSerializer[Review]):
    hands = serializers.IntegerField(
        source="hand_count", help_text="How many were read."
    )

    class Meta:
        model = Review
        fields = ["id", "name", "hands", "differences", "created"]


class ReviewSerializer(ReviewSummarySerializer):
    skipped = SkippedHandSerializer(many=True)
    winnings = WinningsSerializer(
        many=True, help_text="One for each currency and each tournament."
    )

    class Meta(ReviewSummarySerializer.Meta):
        fields = [*ReviewSummarySerializer.Meta.fields, "skipped", "winnings"]


class ReviewImportSerializer(serializers.ModelSerializer[Review]):
    class Meta:
        model = Review
        fields = ["name", "found", "done", "created"]


class ReviewedHandSerializer(serializers.ModelSerializer[ReviewedHand]):
    game = serializers.CharField()
    pot = HundredthsField(
        help_text="All that was put in, less uncalled bets, before rake."
    )
    big_blind = HundredthsField()
    winners = names_field("By Cardsite’s own ruling.")
    site_pot = HundredthsField()
    site_winners = names_field("As the history states them.")
    cards = CodesField(help_text="The hero’s.")
    board = CodesField()
    winnings = HundredthsField(allow_null=True, help_text="The hero’s.")
    adjusted_winnings = HundredthsField(allow_null=True)

    class Meta:
        model = ReviewedHand
        fields = [
            "number", "site", "site_id", "game", "played", "stakes",
            "currency", "tournament", "pot", "big_blind", "winners",
            "site_pot", "site_winners", "agrees", "is_all_in", "is_showdown",
            "is_repeat", "hero", "cards", "board", "winnings",
            "adjusted_winnings",
        ]  # fmt: skip


class ExportedHandSerializer(ReviewedHandSerializer):
    class Meta(ReviewedHandSerializer.Meta):
        fields = ["review", *ReviewedHandSerializer.Meta.fields, "text"]
