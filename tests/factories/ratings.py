import factory

from tests.factories.players import PlayerFactory
from trumps.models.ratings import RatedGame, Rating
from trumps.rules.ratings import Skill


class RatingFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Rating
        django_get_or_create = ["player"]

    player = factory.SubFactory(PlayerFactory)
    value = 1500
    deviation = 60
    floor = factory.LazyAttribute(lambda r: Skill(r.value, r.deviation).floor)
    games = 30


class RatedGameFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = RatedGame

    player = factory.SubFactory(PlayerFactory)
    number = factory.Sequence(lambda n: 1000 + n)
    outcome = "win"
    value = 1500
    deviation = 60
    change = 10
