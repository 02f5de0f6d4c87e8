"""The hero card, as the OpenAPI document describes it."""

from typing import Any

from rest_framework import serializers

from trumps.rules.battle import Hero

TIGRA = {
    "id": "0b0e6a52-5f0c-4f0e-9d55-3c1a7c9e2b41",
    "name": "Tigra",
    "strength": 41,
    "skill": 12,
    "size": 6.4,
    "popularity": 5,
}
DAREDEVIL = {
    "id": "9c7d1e80-2a4b-4c63-8f17-d5e0b6a3f924",
    "name": "Daredevil",
    "strength": 17,
    "skill": 26,
    "size": 9.1,
    "popularity": 7.3,
}


class HeroSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(help_text="Of this copy; kept when it is won.")
    name = serializers.CharField()
    strength = serializers.IntegerField(min_value=0, max_value=49)
    skill = serializers.IntegerField(min_value=0, max_value=29)
    size = serializers.FloatField(min_value=5, max_value=10.9)
    popularity = serializers.FloatField(min_value=0, max_value=9.9)

    def to_representation(self, instance: Hero | dict[str, Any]) -> Any:
        return instance.as_data() if isinstance(instance, Hero) else instance
