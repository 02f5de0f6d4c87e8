from typing import Any

from rest_framework import serializers

from trumps.models.battles import Battle
from trumps.rules.battle import LARGEST_PURCHASE, Field, Hero


class HeroSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(help_text="Of this copy; kept when it is won.")
    name = serializers.CharField()
    strength = serializers.IntegerField(min_value=0, max_value=49)
    skill = serializers.IntegerField(min_value=0, max_value=29)
    size = serializers.FloatField(min_value=5, max_value=10.9)
    popularity = serializers.FloatField(min_value=0, max_value=9.9)

    def to_representation(self, instance: Hero | dict[str, Any]) -> Any:
        return instance.as_data() if isinstance(instance, Hero) else instance


class BattleSerializer(serializers.ModelSerializer[Battle]):
    card = HeroSerializer()
    opponent_card = HeroSerializer()

    class Meta:
        model = Battle
        fields = [
            "id",
            "number",
            "field",
            "outcome",
            "card",
            "opponent_card",
            "created",
        ]
        read_only_fields = fields


class OrderSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField(
        min_value=1, max_value=LARGEST_PURCHASE, default=1
    )


class PurchaseSerializer(serializers.Serializer[Any]):
    cards = HeroSerializer(many=True, help_text="Top first.")


class ChanceSerializer(serializers.Serializer[Any]):
    field = serializers.ChoiceField(list(Field))
    win = serializers.FloatField(help_text="From 0 to 1, as are the others.")
    draw = serializers.FloatField()
    loss = serializers.FloatField()


class HintSerializer(serializers.Serializer[Any]):
    card = HeroSerializer()
    chances = ChanceSerializer(many=True)
