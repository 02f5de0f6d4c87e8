"""What the sorting routes answer."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cardsite.api.fields import CardsField
from game.rules.sorting.steps import Action

Serializer = serializers.Serializer[Any]


def _numbers(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), help_text=help_text
    )


class SortCountsSerializer(Serializer):
    comparisons = serializers.IntegerField()
    swaps = serializers.IntegerField()
    writes = serializers.IntegerField(
        help_text="Cards put down one at a time, in the row or on a pile."
    )


class SortMoveSerializer(Serializer):
    card = serializers.IntegerField()
    pile = serializers.CharField(allow_null=True, help_text="Null: the row.")
    place = serializers.IntegerField(help_text="From 0.")


class SortStepSerializer(SortCountsSerializer):
    """A card is its index in the cards sent. The counts are running totals."""

    action = serializers.ChoiceField(list(Action))
    text = serializers.CharField(help_text="A sentence that narrates it.")
    line = serializers.IntegerField(
        allow_null=True, help_text="An index into the pseudocode."
    )
    cards = _numbers("The cards that it is about.")
    moves = SortMoveSerializer(many=True)
    pass_number = serializers.IntegerField()
    span = _numbers("The pass's first place, and the one after its last.")
    marked = serializers.IntegerField(
        allow_null=True, help_text="The pivot, or the like."
    )
    divider = serializers.IntegerField(
        allow_null=True, help_text="The place before which the span divides."
    )
    settled = _numbers("Cards that are now known to be in their last place.")


@extend_schema_field(SortStepSerializer(many=True))
class StepsField(serializers.Field[Any, Any, Any, Any]):
    """Steps are JSON already, and too many to pass through a serializer."""

    def get_attribute(self, instance: Any) -> Any:
        steps = super().get_attribute(instance)
        if not steps:
            raise serializers.SkipField
        return steps

    def to_representation(self, value: Any) -> Any:
        return value


class SortRunSerializer(SortCountsSerializer):
    algorithm = serializers.CharField(source="algorithm.name")
    cards = CardsField(help_text="Sorted, lowest first.")
    operations = serializers.IntegerField(help_text="The three counts' sum.")
    kept_order = serializers.BooleanField(
        help_text="Whether cards that tie stayed in the order given."
    )
    steps = StepsField(required=False)


class SortLaneSerializer(Serializer):
    place = serializers.IntegerField(help_text="From 1; a tie shares it.")
    run = SortRunSerializer()


class SortLanesSerializer(Serializer):
    lanes = SortLaneSerializer(many=True, help_text="In the order named.")


class SortStabilityRunSerializer(SortRunSerializer):
    stable = serializers.BooleanField(
        source="algorithm.stable", help_text="Whether it keeps order always."
    )


class SortStabilitySerializer(Serializer):
    runs = SortStabilityRunSerializer(many=True)


class SortCaseSerializer(Serializer):
    cards = CardsField(source="run.start", help_text="Before sorting.")
    comparisons = serializers.IntegerField(source="run.comparisons")
    swaps = serializers.IntegerField(source="run.swaps")
    writes = serializers.IntegerField(source="run.writes")
    operations = serializers.IntegerField(source="run.operations")
    proved = serializers.BooleanField(
        help_text="Whether no order of these cards can beat it. If false, it "
        "is only the best or worst that was found."
    )


class SortCasesSerializer(Serializer):
    measure = serializers.CharField(
        help_text="The count that `best` has least of, and `worst` most."
    )
    order = serializers.CharField()
    best = SortCaseSerializer(allow_null=True, help_text="Null if not known.")
    worst = SortCaseSerializer(allow_null=True, help_text="Null if not known.")
    best_note = serializers.CharField(source="algorithm.best.why")
    worst_note = serializers.CharField(source="algorithm.worst.why")


class SortDealSerializer(Serializer):
    cards = CardsField()


class SortComplexitySerializer(Serializer):
    best = serializers.CharField()
    average = serializers.CharField()
    worst = serializers.CharField()
    space = serializers.CharField(help_text="Beside the row itself.")


class SortAlgorithmSerializer(Serializer):
    name = serializers.CharField()
    idea = serializers.CharField()
    stable = serializers.BooleanField()
    complexity = SortComplexitySerializer()
    pseudocode = serializers.ListField(child=serializers.CharField())


class SortAlgorithmsSerializer(Serializer):
    algorithms = SortAlgorithmSerializer(many=True)


class SortMeansSerializer(Serializer):
    comparisons = serializers.FloatField()
    swaps = serializers.FloatField()
    writes = serializers.FloatField()
    operations = serializers.FloatField()


class SortPointSerializer(Serializer):
    algorithm = serializers.CharField()
    size = serializers.IntegerField()
    floor = serializers.IntegerField(help_text="⌈log₂ n!⌉")
    average = SortMeansSerializer()
    best = SortMeansSerializer(
        allow_null=True, help_text="The least of each count, over all orders."
    )
    worst = SortMeansSerializer(
        allow_null=True, help_text="The most of each count, over all orders."
    )
    proved = serializers.BooleanField(
        help_text="If false, they are the least and most that were found."
    )


class SortGrowthSerializer(Serializer):
    points = SortPointSerializer(many=True)


class SortQuestionSerializer(Serializer):
    after = serializers.IntegerField(help_text="Steps shown before it.")
    text = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField())
    answer = serializers.IntegerField(help_text="An index into `options`.")


class SortQuestionsSerializer(Serializer):
    questions = SortQuestionSerializer(many=True)


class SortPassSerializer(SortCountsSerializer):
    cards = CardsField(help_text="The row after this pass.")


class SortPassesSerializer(Serializer):
    passes = SortPassSerializer(many=True)
