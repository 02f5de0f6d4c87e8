"""One hand, replayed."""

from typing import Any

from rest_framework import serializers

from cardsite.api.fields import CardsField
from poker.api.reviews.serializers import (
    HundredthsField,
    ReviewedHandSerializer,
    names_field,
)
from poker.rules.history.record import Move


class ReplaySeatSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    name = serializers.CharField()
    stack = HundredthsField()
    cards = CardsField(help_text="As many as were seen.")


class ReplayStepSerializer(serializers.Serializer[Any]):
    player = serializers.CharField(source="action.seat.name")
    move = serializers.ChoiceField(
        [m.value for m in Move], source="action.move"
    )
    amount = HundredthsField(
        source="action.amount", help_text="Added to the pot."
    )
    is_all_in = serializers.BooleanField(source="action.is_all_in")
    pot = HundredthsField(help_text="Afterwards.")
    to_call = HundredthsField()
    pot_odds = serializers.FloatField(
        allow_null=True, help_text="The equity at which a call breaks even."
    )


class ReplayStreetSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    run = serializers.IntegerField(help_text="Which board, from 0.")
    board = CardsField()
    pot = HundredthsField(help_text="As the street begins.")
    equities = serializers.SerializerMethodField(
        help_text="By name: the known hands, against each other."
    )
    steps = ReplayStepSerializer(many=True)

    def get_equities(self, street: Any) -> dict[str, float]:
        return {seat.name: share for seat, share in street.equities.items()}


class ReplayPotSerializer(serializers.Serializer[Any]):
    pot = serializers.IntegerField(help_text="From 0, the main pot.")
    run = serializers.IntegerField()
    amount = HundredthsField()
    winners = names_field("By Cardsite’s own ruling.")
    explanation = serializers.CharField()


class HandReplaySerializer(serializers.Serializer[Any]):
    hand = ReviewedHandSerializer()
    seats = ReplaySeatSerializer(many=True, source="outcome.seats")
    streets = ReplayStreetSerializer(many=True)
    pots = ReplayPotSerializer(many=True, source="verdicts")
    text = serializers.CharField(source="hand.text")
