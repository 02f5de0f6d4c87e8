from django.urls import path

from cardsite.api.views import viewset_urls
from poker.api import equity as equity_api
from poker.api import games as games_api
from poker.api import hands as hands_api
from poker.api import showdown as showdown_api
from poker.api.ranges import saved as saved_api
from poker.api.ranges import study as study_api
from poker.api.trainer import views as trainer_api
from poker.views import hand, showdown
from poker.views.equity import page as equity
from poker.views.trainer import workouts as trainer

WORKOUT = "trainer/<uuid:workout_id>/"

app_name = "poker"
urlpatterns = [
    path("", hand.hand, name="hand"),
    path("deal/", hand.deal_hand, name="deal_hand"),
    path("showdown/", showdown.showdown, name="showdown"),
    path("showdown/deal/", showdown.deal_table, name="deal_table"),
    path("equity/", equity.equity, name="equity"),
    path("trainer/", trainer.trainer_page, name="trainer"),
    path("trainer/new/", trainer.start_workout, name="start"),
    path(WORKOUT, trainer.workout_page, name="workout"),
    path(f"{WORKOUT}answer/", trainer.answer_question, name="answer"),
    path(f"{WORKOUT}next/", trainer.next_question, name="next"),
]
api_urlpatterns = [
    path("poker/games", games_api.PokerGamesView.as_view()),
    path("poker/hand", hands_api.PokerHandView.as_view()),
    path("poker/showdown", showdown_api.ShowdownView.as_view()),
    path("poker/equity", equity_api.EquityView.as_view()),
    path("poker/range", study_api.RangeView.as_view()),
    path("poker/range/board", study_api.RangeOnBoardView.as_view()),
    *viewset_urls("poker/ranges", saved_api.SavedRangeViewSet),
    *viewset_urls("poker/workouts", trainer_api.WorkoutViewSet),
    path("poker/progress", trainer_api.ProgressView.as_view()),
]
