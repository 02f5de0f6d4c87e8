from dataclasses import asdict
from random import Random

import factory
from factory.django import DjangoModelFactory

from cardsite.cards import parse_cards
from cardsite.classes.models.work import Assignment, Attempt
from game.models.quizzes import Prediction, SetDrill
from game.rules.drills.questions import questions_about
from game.rules.sorting.prediction import predict_questions
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.guess import RoundFactory
from tests.factories.players import PlayerFactory


class PredictionFactory(DjangoModelFactory):
    class Meta:
        model = Prediction

    player = factory.SubFactory(PlayerFactory)
    questions = predict_questions(["insertion"], 4, 3, Random(1))


class SetDrillFactory(DjangoModelFactory):
    """It asks where the 4C is, what is first, and where the QH is."""

    class Meta:
        model = SetDrill

    player = factory.SubFactory(PlayerFactory)
    stack_name = "Opener"
    questions = list(map(asdict, questions_about(parse_cards("4C QH"))[:3]))


class AssignmentFactory(DjangoModelFactory):
    class Meta:
        model = Assignment

    school_class = factory.SubFactory(SchoolClassFactory)
    title = "Three cards"
    activity = "round"
    plan = {"kind": "blind", "cards": ["3H", "4C", "9S"]}


class AttemptFactory(DjangoModelFactory):
    class Meta:
        model = Attempt

    assignment = factory.SubFactory(AssignmentFactory)
    membership = factory.SubFactory(
        MembershipFactory,
        school_class=factory.SelfAttribute("..assignment.school_class"),
    )
    round = factory.SubFactory(
        RoundFactory,
        player=factory.SelfAttribute("..membership.player"),
        codes="3H 4C 9S",
        secret=True,
    )
    number = 1
    out_of = 3
