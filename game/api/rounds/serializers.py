"""Rounds and guesses, in and out. A face-down card is never among them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cardsite.api.fields import CardsField
from game.api.stacks.serializers import position_field
from game.models.rounds import RESPONSE_LENGTH, StoredGuess, StoredRound
from game.rules.round import (
    LARGEST_GROUP,
    MOST_CARDS,
    MOST_MILLISECONDS,
    RoundKind,
)
from game.services.rounds import study_groups

# Each source of cards, with its kinds of round and its options.
SOURCES = {
    "cards": ({RoundKind.BLIND}, {"shuffle"}),
    "stack": ({RoundKind.STACK}, {"first", "last", "cut", "backwards"}),
    "size": ({RoundKind.BLIND, RoundKind.MEMORISE}, {"group_size"}),
}


def milliseconds_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=0,
        max_value=MOST_MILLISECONDS,
        required=False,
        help_text=help_text,
    )


class NewRoundSerializer(serializers.Serializer[Any]):
    size = serializers.IntegerField(
        min_value=1,
        max_value=MOST_CARDS,
        required=False,
        help_text="Deal this many shuffled cards. The default is 52.",
    )
    kind = serializers.ChoiceField(
        list(RoundKind),
        required=False,
        help_text="With `size`, `memorise` shows the cards for study first.",
    )
    group_size = serializers.IntegerField(
        min_value=1,
        max_value=LARGEST_GROUP,
        required=False,
        help_text="With `memorise`, 2 or 3 gives the cards in groups.",
    )
    cards = CardsField(
        limit=MOST_CARDS, required=False, help_text="Your deck, top first."
    )
    shuffle = serializers.BooleanField(
        required=False, help_text="Shuffle `cards` first."
    )
    stack = serializers.CharField(
        max_length=40, required=False, help_text="The id of a stack to recite."
    )
    first = position_field("The first position of `stack` to recite.")
    last = position_field("The last position of `stack` to recite.")
    cut = serializers.BooleanField(
        required=False, help_text="Start after a random card of `stack`."
    )
    backwards = serializers.BooleanField(
        required=False, help_text="Recite `stack` from the bottom up."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        given = {k: v for k, v in attrs.items() if v is not False}
        source = next((name for name in SOURCES if name in given), "size")
        kinds, options = SOURCES[source]
        strays = given.keys() - {source, "kind", *options}
        if "kind" in given and given["kind"] not in kinds:
            strays.add("kind")
        if "group_size" in given and given.get("kind") != RoundKind.MEMORISE:
            message = "This goes only with the `kind` `memorise`."
            raise serializers.ValidationError({"group_size": message})
        if strays:
            message = f"This does not go with a round by `{source}`."
            raise serializers.ValidationError(dict.fromkeys(strays, message))
        return given


class NewGuessSerializer(serializers.Serializer[Any]):
    guess = serializers.CharField(
        max_length=RESPONSE_LENGTH,
        required=False,
        help_text="A card in any notation. Or send `value` and `suit`.",
    )
    value = serializers.CharField(max_length=10, required=False)
    suit = serializers.CharField(max_length=10, required=False)
    position = serializers.IntegerField(
        min_value=0,
        max_value=10_000,
        required=False,
        help_text="The round's `position`, so that a repeat acts once.",
    )
    milliseconds = milliseconds_field("How long the guess took.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        naming = attrs.keys() - {"position", "milliseconds"}
        if naming not in ({"guess"}, {"value", "suit"}):
            message = "Send either `guess`, or `value` and `suit`."
            raise serializers.ValidationError({"guess": message})
        return attrs


class RecallSerializer(serializers.Serializer[Any]):
    milliseconds = milliseconds_field(
        "How long the cards were on show. The default, and the most that "
        "counts, is the time since the round began."
    )


class GuessSerializer(serializers.ModelSerializer[StoredGuess]):
    feedback = serializers.CharField()
    explanation = serializers.CharField()

    class Meta:
        model = StoredGuess
        fields = [
            "position",
            "response",
            "named",
            "card",
            "correct",
            "feedback",
            "explanation",
            "milliseconds",
        ]
        extra_kwargs = {"named": {"help_text": "The code of the response."}}


class RoundChanceSerializer(serializers.Serializer[Any]):
    at_random = serializers.FloatField(help_text="The expected score.")
    never_naming_seen = serializers.FloatField(
        help_text="The expected score of one who never names a card gone."
    )
    wasted = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Positions at which a card already gone was named.",
    )


class StudyGroupSerializer(serializers.Serializer[Any]):
    cards = CardsField()
    story = serializers.CharField(
        allow_blank=True, help_text="From the pegs that you last edited."
    )


class RoundSerializer(serializers.ModelSerializer[StoredRound]):
    kind = serializers.CharField(help_text="`blind`, `memorise` or `stack`.")
    remaining = serializers.IntegerField()
    finished = serializers.BooleanField()
    position = serializers.IntegerField(
        allow_null=True, help_text="Of the card to guess next, from 1."
    )
    percent_correct = serializers.FloatField(help_text="Of the guesses made.")
    guesses = GuessSerializer(many=True)
    chance = RoundChanceSerializer(
        allow_null=True, help_text="Once a blind round is finished."
    )
    study_cards = CardsField(
        allow_null=True, help_text="The deck, until its recall begins."
    )
    study_groups = serializers.SerializerMethodField(
        help_text="The same in groups, if `group_size` is above 1."
    )
    stack_position = serializers.IntegerField(
        allow_null=True, help_text="Where in the stack the next card lies."
    )

    class Meta:
        model = StoredRound
        fields = [
            "id",
            "kind",
            "size",
            "remaining",
            "finished",
            "position",
            "number_correct",
            "percent_correct",
            "guesses",
            "chance",
            "study_cards",
            "group_size",
            "study_groups",
            "study_seconds",
            "stack_name",
            "stack_position",
            "cut_card",
            "backwards",
            "created",
        ]
        extra_kwargs = {"cut_card": {"help_text": "Face up, and not asked."}}

    @extend_schema_field(StudyGroupSerializer(many=True, allow_null=True))
    def get_study_groups(self, stored: StoredRound) -> Any:
        groups = study_groups(stored)
        return groups and StudyGroupSerializer(groups, many=True).data


class GuessResultSerializer(GuessSerializer):
    round = RoundSerializer()

    class Meta(GuessSerializer.Meta):
        fields = [*GuessSerializer.Meta.fields, "round"]


class PersonalBestSerializer(serializers.ModelSerializer[StoredRound]):
    class Meta:
        model = StoredRound
        fields = ["id", "size", "number_correct", "study_seconds", "created"]


class PersonalBestsSerializer(serializers.Serializer[Any]):
    bests = PersonalBestSerializer(many=True, help_text="Smallest deck first.")
