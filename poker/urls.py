from django.urls import path

from poker.api import equity as equity_api
from poker.api import hands as hands_api
from poker.api.trainer import views as trainer_api
from poker.views import hand, showdown
from poker.views.equity import page as equity
from poker.views.trainer import workouts as trainer

WORKOUT = "trainer/<uuid:workout_id>/"
API_WORKOUT = "poker/workouts/<uuid:workout_id>"

app_name = "poker"
urlpatterns = [
    path("", hand.hand, name="hand"),
    path("deal/", hand.deal_hand, name="deal_hand"),
    path("showdown/", showdown.showdown, name="showdown"),
    path("showdown/deal/", showdown.deal_table, name="deal_table"),
    path("equity/", equity.equity, name="equity"),
    path("trainer/", trainer.drills, name="trainer"),
    path("trainer/new/", trainer.start, name="start"),
    path(WORKOUT, trainer.workout, name="workout"),
    path(f"{WORKOUT}answer/", trainer.answer, name="answer"),
    path(f"{WORKOUT}next/", trainer.next_question, name="next"),
]
api_urlpatterns = [
    path("poker/hand", hands_api.Hand.as_view()),
    path("poker/showdown", hands_api.Showdown.as_view()),
    path("poker/equity", equity_api.Equity.as_view()),
    path("poker/range", equity_api.RangeReader.as_view()),
    path("poker/workouts", trainer_api.Workouts.as_view()),
    path(API_WORKOUT, trainer_api.OneWorkout.as_view()),
    path(f"{API_WORKOUT}/answers", trainer_api.Answers.as_view()),
    path(f"{API_WORKOUT}/questions", trainer_api.Questions.as_view()),
    path("poker/progress", trainer_api.Progress.as_view()),
]
