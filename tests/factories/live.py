import factory
from factory.django import DjangoModelFactory

from cardsite.classes.activities import LIVE_ACTIVITIES
from cardsite.classes.models.live import LiveQuiz, LiveSeat
from tests.factories.classes import MembershipFactory, SchoolClassFactory

PLAN = {"algorithms": ["insertion"], "size": 4, "questions": 3}


class LiveQuizFactory(DjangoModelFactory):
    """It is asking its first question."""

    class Meta:
        model = LiveQuiz

    school_class = factory.SubFactory(SchoolClassFactory)
    title = "Live: Predict"
    activity = "predict"
    plan = PLAN
    questions = LIVE_ACTIVITIES["predict"].deal(PLAN, "a seed")
    step = 1


class LiveSeatFactory(DjangoModelFactory):
    class Meta:
        model = LiveSeat

    quiz = factory.SubFactory(LiveQuizFactory)
    membership = factory.SubFactory(
        MembershipFactory,
        school_class=factory.SelfAttribute("..quiz.school_class"),
    )
