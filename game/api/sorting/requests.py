"""What the sorting routes read."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cardsite.api.errors import as_field_error
from cardsite.api.fields import CardsField
from cardsite.cards import TooManyCards
from cardsite.refusals import Refusal
from game.rules.sorting import ALGORITHMS, Order, deals, find_algorithm
from game.rules.sorting.deals import Deal


@extend_schema_field({"type": "string", "enum": list(ALGORITHMS)})
class AlgorithmField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        try:
            return find_algorithm(super().to_internal_value(data)).name
        except Refusal as refusal:
            raise as_field_error(refusal) from refusal


def _cards(limit: int) -> CardsField:
    return CardsField(limit=limit, help_text=f"Up to {limit}; may repeat.")


def _order() -> serializers.ChoiceField:
    return serializers.ChoiceField(
        list(Order),
        default=Order.CARD,
        help_text="`card` is by rank, then suit. `rank` ignores the suit.",
    )


class CardsToSortSerializer(serializers.Serializer[Any]):
    cards = _cards(deals.MOST_CARDS)


class OrderedSerializer(CardsToSortSerializer):
    order = _order()


class SteppedSerializer(OrderedSerializer):
    steps = serializers.BooleanField(
        default=False,
        help_text=f"Every step too: {deals.MOST_CARDS_WITH_STEPS} cards at "
        "most.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        most = deals.MOST_CARDS_WITH_STEPS
        if attrs["steps"] and len(attrs["cards"]) > most:
            message = f"That is too many cards: with steps the most is {most}."
            error = as_field_error(TooManyCards(message))
            raise serializers.ValidationError({"cards": error.detail})
        return attrs


class SortSerializer(SteppedSerializer):
    algorithm = AlgorithmField(default="insertion")


class SortRaceSerializer(SteppedSerializer):
    algorithms = serializers.ListField(
        child=AlgorithmField(),
        min_length=2,
        max_length=len(ALGORITHMS),
        default=list(ALGORITHMS),
        help_text="Two or more. Without it, all of them.",
    )

    def validate_algorithms(self, names: list[str]) -> list[str]:
        if len(set(names)) < len(names):
            raise serializers.ValidationError("Name each algorithm once.")
        return names


class SortQuizSerializer(OrderedSerializer):
    cards = _cards(deals.MOST_CARDS_WITH_STEPS)
    algorithm = AlgorithmField(default="insertion")


class SortWorksheetSerializer(SortQuizSerializer):
    cards = _cards(deals.MOST_CARDS_ON_A_WORKSHEET)


class SizedSerializer(serializers.Serializer[Any]):
    algorithm = AlgorithmField(default="insertion")
    size = serializers.IntegerField(
        min_value=1, max_value=deals.MOST_CARDS_DEALT, default=13
    )
    order = _order()


class SortCasesQuerySerializer(SizedSerializer):
    measure = serializers.ChoiceField(
        ["operations", "comparisons"],
        default="operations",
        help_text="What the best order has least of, and the worst most.",
    )


class SortDealQuerySerializer(SizedSerializer):
    deal = serializers.ChoiceField(
        list(Deal),
        default=Deal.SHUFFLED,
        help_text="`best` and `worst` take `algorithm` the fewest and the "
        "most operations, when it sorts by `order`.",
    )
