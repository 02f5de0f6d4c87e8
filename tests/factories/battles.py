from uuid import uuid4

import factory

from tests.factories.players import PlayerFactory
from trumps.models.battles import HeroCard, HeroDeck


class HeroDeckFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = HeroDeck

    player = factory.SubFactory(PlayerFactory)


class HeroCardFactory(factory.django.DjangoModelFactory):
    """As strong, and as unskilled, as a card can be."""

    class Meta:
        model = HeroCard

    id = factory.LazyFunction(uuid4)
    name = "Tigra"
    strength = 49
    skill = 0
    size = 7.5
    popularity = 5.0


def deck_with(player, size, **stats):
    deck = HeroDeckFactory(player=player, size=size)
    HeroCard.objects.bulk_create(
        HeroCardFactory.build(deck=deck, position=position, **stats)
        for position in range(size)
    )
    return deck
