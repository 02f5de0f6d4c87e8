"""What the pass-and-play routes take and answer."""

from typing import Any

from rest_framework import serializers

from cardsite.players.details import NAME_LENGTH
from trumps.api.matches.serializers import (
    MatchRoundSerializer,
    MoveSerializer,
    NewMatchSerializer,
    PlaySerializer,
    SeatSerializer,
)
from trumps.api.packs.serializers import (
    PackCardSerializer,
    Serializer,
)
from trumps.models.matches import MAX_TURN_SECONDS, NO_CLOCK, MatchStatus
from trumps.rules.match import MAX_SEATS


class NewPassedGameSerializer(NewMatchSerializer):
    names = serializers.ListField(
        child=serializers.CharField(max_length=NAME_LENGTH),
        max_length=MAX_SEATS,
        help_text="Two or more people. The first picks first.",
    )
    turn_seconds = serializers.IntegerField(
        min_value=NO_CLOCK,
        max_value=MAX_TURN_SECONDS,
        default=NO_CLOCK,
        help_text="Counted from lifting the cover. With 0 there is no clock.",
    )

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        wanted = ["pack", "names", "bots", "round_limit", "turn_seconds"]
        return {name: fields[name] for name in wanted}


class CoverSerializer(Serializer):
    version = serializers.IntegerField(
        help_text="The game's `version`, which lifts the cover only once."
    )


class PassedSeatSerializer(Serializer):
    seat = serializers.IntegerField(help_text="An index into `seats`.")


class PassedMoveSerializer(PassedSeatSerializer, MoveSerializer):
    pass


class PassedGameSerializer(PlaySerializer):
    version = serializers.IntegerField(source="match.version")
    card = PackCardSerializer(
        allow_null=True, help_text="The picker's, only on lifting the cover."
    )
    pot = serializers.IntegerField(help_text="Cards waiting after a tie.")
    seats = SeatSerializer(many=True)
    recent_rounds = MatchRoundSerializer(
        many=True, help_text="The last 30, oldest first."
    )
    rematch = serializers.UUIDField(allow_null=True)


class PassedGameSummarySerializer(Serializer):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(MatchStatus.values)
    pack_name = serializers.CharField()
    players = serializers.ListField(
        child=serializers.CharField(), source="seat_names"
    )
    created = serializers.DateTimeField()
