from cardsite.classes.models.live import LiveQuiz, LiveSeat
from tests.browser.actions import Action
from tests.factories.classes import SchoolClassFactory
from tests.factories.live import LiveQuizFactory, LiveSeatFactory

LIVE = "/classes/<uuid:class_id>/live/"


def a_class(teacher):
    return f"/classes/{SchoolClassFactory(teacher=teacher).pk}/live/"


def on_the_projector(teacher):
    quiz = LiveQuizFactory(school_class__teacher=teacher, step=0)
    return f"/classes/{quiz.school_class_id}/live/{quiz.pk}/"


def being_asked(player):
    seat = LiveSeatFactory(membership__player=player)
    return f"/classes/{seat.quiz.school_class_id}/live/play/"


ACTIONS = [
    Action(
        route=LIVE,
        arrange=a_class,
        control=lambda page: page.locator("#live-predict .primary"),
        shows="0 pupils are here",
        count=LiveQuiz.objects.count,
        bad=(
            lambda page: page.get_by_label("Insertion").uncheck(),
            "Choose an",
        ),
    ),
    Action(
        route=f"{LIVE}<uuid:quiz_id>/",
        arrange=on_the_projector,
        control="Begin",
        shows="Question 1 of",
        count=lambda: LiveQuiz.objects.get().step,
    ),
    Action(
        route=f"{LIVE}play/",
        arrange=being_asked,
        control=lambda page: page.locator("button.live-choice").last,
        shows="Your answer is in.",
        count=LiveSeat.objects.exclude(answers={}).count,
    ),
]
