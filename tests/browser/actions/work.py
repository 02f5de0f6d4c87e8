from cardsite.classes.models.work import Assignment, Attempt
from game.models.quizzes import Prediction, SetDrill
from game.models.rounds import StoredRound
from tests.browser.actions import Action
from tests.factories.classes import MembershipFactory, SchoolClassFactory
from tests.factories.work import (
    AssignmentFactory,
    PredictionFactory,
    SetDrillFactory,
)

WORK = "/classes/<uuid:class_id>/work/"


def a_class(teacher):
    return f"/classes/{SchoolClassFactory(teacher=teacher).pk}/work/"


def an_assignment(teacher):
    row = AssignmentFactory(school_class__teacher=teacher)
    return f"/classes/{row.school_class_id}/work/{row.pk}/"


def work_due(player):
    place = MembershipFactory(player=player)
    AssignmentFactory(school_class=place.school_class)
    return f"/classes/{place.school_class_id}/"


def answers_to(model):
    return lambda: sum(model.objects.values_list("answered", flat=True))


ACTIONS = [
    Action(
        route=f"{WORK}new/",
        arrange=lambda player: f"{a_class(player)}new/?activity=drill",
        fill={"Title": "First thirteen", "To position": "13"},
        control="Set this work",
        shows="First thirteen is set.",
        count=Assignment.objects.count,
        bad=({"From position": "20"}, "Position 20 comes after 13."),
    ),
    Action(
        route=f"{WORK}<uuid:assignment_id>/",
        arrange=an_assignment,
        control="Try it",
        shows="This is a trial.",
        count=StoredRound.objects.count,
    ),
    Action(
        route=f"{WORK}<uuid:assignment_id>/edit/",
        arrange=lambda player: f"{an_assignment(player)}edit/",
        fill={"Attempts": "3"},
        control="Save",
        shows="Your changes are saved.",
        count=Assignment.objects.filter(attempts_allowed=3).count,
        bad=({"Your deck": "3H XX"}, "is not a card"),
    ),
    Action(
        route="/classes/<uuid:class_id>/",
        arrange=work_due,
        control="Start",
        shows="Which card is face down?",
        count=Attempt.objects.count,
    ),
    Action(
        route="/sort/predict/<uuid:prediction_id>/",
        arrange=lambda p: f"/sort/predict/{PredictionFactory(player=p).pk}/",
        control=lambda page: page.locator(".sort-options button").last,
        shows="Next",
        count=answers_to(Prediction),
    ),
    Action(
        route="/guess/drills/<uuid:drill_id>/",
        arrange=lambda p: f"/guess/drills/{SetDrillFactory(player=p).pk}/",
        fill={"Position": "1"},
        control="Answer",
        shows="The 4 of Clubs is at 1.",
        count=answers_to(SetDrill),
        bad=({"Position": "QH"}, "is not a position"),
    ),
]
