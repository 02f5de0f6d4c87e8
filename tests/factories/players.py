from datetime import date

import factory

from cardsite.players.details import name_key
from cardsite.players.models import Player

PASSWORD = "seven of diamonds"


class GuestFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player

    nickname = factory.Sequence("Guest {}".format)
    password = factory.django.Password(None)


class PlayerFactory(GuestFactory):
    nickname = ""
    username = factory.Sequence("player{}".format)
    username_key = factory.LazyAttribute(lambda p: name_key(p.username))
    birthdate = date(1990, 1, 1)
    email = "player@example.com"
    password = factory.django.Password(PASSWORD)
