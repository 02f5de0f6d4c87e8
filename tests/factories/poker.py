import factory

from poker.models.ranges import LinkedRange, SavedRange
from poker.models.trainer import Question, Workout
from tests.factories.players import PlayerFactory


class QuestionFactory(factory.django.DjangoModelFactory):
    """An open question, which Player 1 wins with a king kicker."""

    class Meta:
        model = Question

    class Params:
        player = factory.SubFactory(PlayerFactory)

    workout = factory.SubFactory(
        "tests.factories.poker.WorkoutFactory",
        player=factory.SelfAttribute("..player"),
        question=None,
    )
    position = 1
    case = "kicker_plays"
    hands = ["KD 8D", "QH 4H"]
    board = "9C 7S 5H 5S 3C"


class WorkoutFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Workout
        skip_postgeneration_save = True

    player = factory.SubFactory(PlayerFactory)
    drill = "winner"
    question = factory.RelatedFactory(
        QuestionFactory, "workout", player=factory.SelfAttribute("..player")
    )


class SavedRangeFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = SavedRange

    player = factory.SubFactory(PlayerFactory)
    name = factory.Sequence("Range {}".format)
    text = "TT+, AQs+"


class LinkedRangeFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = LinkedRange

    key = factory.Sequence("~{:023x}".format)
    text = "TT+, AQs+"
