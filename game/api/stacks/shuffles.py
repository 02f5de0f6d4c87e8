"""The workbench's routes. They store nothing."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cardsite.api.fields import CardField, CardsField
from cardsite.api.schema import documented
from cardsite.api.views import PlayerView, takes
from cardsite.refusals import blamed_on
from game.rules.stacks import shuffles
from game.services.stacks import find_stack

STEPS_HELP = (
    "In order: `out_faro`, `in_faro`, `cut:N`, `deal:N` or `reverse`. A deal "
    "reverses the top N cards."
)


class StepsField(serializers.ListField):
    """Takes an array or one string of steps, and gives an array."""

    child = serializers.CharField(allow_blank=True)

    def to_internal_value(self, data: Any) -> list[shuffles.Step]:
        parts = [data] if isinstance(data, str) else data
        text = " ".join(super().to_internal_value(parts))
        with blamed_on("steps"):
            return shuffles.parse_steps(text)


class ShuffleSerializer(serializers.Serializer[Any]):
    steps = StepsField(help_text=STEPS_HELP)


class ShuffledSerializer(serializers.Serializer[Any]):
    cards = CardsField(help_text="Top first.")
    repeats_to_restore = serializers.IntegerField(
        help_text="The steps, made this many times, restore the stack."
    )


class FaroGoalSerializer(serializers.Serializer[Any]):
    card = CardField()
    position = serializers.IntegerField(min_value=1, max_value=52)
    steps = StepsField(default=list, help_text="Any steps that come first.")


class FarosSerializer(serializers.Serializer[Any]):
    steps = StepsField(help_text="Empty if the card is already there.")


@extend_schema(tags=["Guess: stacks"])
class ShuffleView(PlayerView):
    serializer_class = ShuffledSerializer

    @documented(
        "Shuffle a stack",
        {"steps": ["out_faro", "cut:1"]},
        {"cards": ["QH", "4C"], "repeats_to_restore": 2},
    )
    @takes(ShuffleSerializer)
    def post(
        self, request: Request, body: dict[str, Any], key: str
    ) -> Response:
        """Nothing is stored. To keep the result, add it as a stack."""
        deck, steps = find_stack(self.player, key).cards, body["steps"]
        with blamed_on("steps"):
            cards = shuffles.shuffled(deck, steps)
        repeats = shuffles.repeats_to_restore(len(deck), steps)
        return self.respond({"cards": cards, "repeats_to_restore": repeats})


@extend_schema(tags=["Guess: stacks"])
class FarosView(PlayerView):
    serializer_class = FarosSerializer

    @documented(
        "Find faros", {"card": "4C", "position": 2}, {"steps": ["in_faro"]}
    )
    @takes(FaroGoalSerializer)
    def post(
        self, request: Request, body: dict[str, Any], key: str
    ) -> Response:
        """The fewest faros that take `card` to `position`."""
        stack = find_stack(self.player, key)
        with blamed_on("steps"):
            deck = shuffles.shuffled(stack.cards, body["steps"])
        faros = shuffles.shortest_faros(deck, body["card"], body["position"])
        return self.respond({"steps": faros})
