from datetime import date

import factory
from factory.django import DjangoModelFactory

from game.models.drills import DrillAnswer, DrillItem
from game.models.rounds import StoredGuess, StoredRound
from game.models.stacks import Stack
from tests.factories.players import PlayerFactory


class StackFactory(DjangoModelFactory):
    class Meta:
        model = Stack

    player = factory.SubFactory(PlayerFactory)
    name = "Opener"
    codes = "4C QH 10D AS 7H 2S"


class RoundFactory(DjangoModelFactory):
    class Meta:
        model = StoredRound

    player = factory.SubFactory(PlayerFactory)
    kind = "blind"
    codes = "3H 4C 5D"
    size = factory.LazyAttribute(lambda row: len(row.codes.split()))


class GuessFactory(DjangoModelFactory):
    class Meta:
        model = StoredGuess

    class Params:
        player = factory.SubFactory(PlayerFactory)

    round = factory.SubFactory(
        RoundFactory,
        player=factory.SelfAttribute("..player"),
        guessed=1,
        number_correct=1,
    )
    position = 1
    response = named = card = "3H"
    correct = True


class FactFactory(DjangoModelFactory):
    class Meta:
        abstract = True

    stack = factory.SubFactory(
        StackFactory, player=factory.SelfAttribute("..player")
    )
    kind, prompt, answer = "position_to_card", "1", "4C"


class DrillItemFactory(FactFactory):
    class Meta:
        model = DrillItem

    class Params:
        player = factory.SubFactory(PlayerFactory)

    due_on = date(2026, 1, 1)


class DrillAnswerFactory(FactFactory):
    class Meta:
        model = DrillAnswer

    player = factory.SubFactory(PlayerFactory)
    stack_name = "Opener"
    response = "4C"
    milliseconds = 900
    rating = "good"
    day = date(2026, 1, 1)
