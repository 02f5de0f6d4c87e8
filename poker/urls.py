from django.urls import path

from cardsite.api.views import viewset_urls
from poker.api import equity as equity_api
from poker.api import games as games_api
from poker.api import hands as hands_api
from poker.api import showdown as showdown_api
from poker.api.ranges import saved as saved_api
from poker.api.ranges import study as study_api
from poker.api.reviews import views as reviews_api
from poker.api.trainer import views as trainer_api
from poker.views import hand, showdown
from poker.views.equity import page as equity
from poker.views.pots import page as pots
from poker.views.ranges import board, saved
from poker.views.reviews import pages as reviews
from poker.views.reviews import replay, upload
from poker.views.reviews.pasted import leads_to_review
from poker.views.trainer import workouts as trainer

SAVED_RANGE = "ranges/saved/<uuid:range_id>/"
WORKOUT = "trainer/<uuid:workout_id>/"
REVIEW = "reviews/<uuid:review_id>/"

app_name = "poker"
urlpatterns = [
    path("", leads_to_review(hand.hand), name="hand"),
    path("deal/", hand.deal_hand, name="deal_hand"),
    path("showdown/", leads_to_review(showdown.showdown), name="showdown"),
    path("showdown/deal/", showdown.deal_table, name="deal_table"),
    path("pots/", leads_to_review(pots.pots), name="pots"),
    path("equity/", leads_to_review(equity.equity), name="equity"),
    path("ranges/", board.board_page, name="ranges"),
    path("ranges/saved/", saved.saved_list, name="saved_ranges"),
    path(SAVED_RANGE, saved.edit_range, name="edit_range"),
    path(f"{SAVED_RANGE}study/", saved.study_range, name="study_range"),
    path(f"{SAVED_RANGE}delete/", saved.delete_range, name="delete_range"),
    path("trainer/", trainer.trainer_page, name="trainer"),
    path("trainer/new/", trainer.start_workout, name="start"),
    path(WORKOUT, trainer.workout_page, name="workout"),
    path(f"{WORKOUT}answer/", trainer.answer_question, name="answer"),
    path(f"{WORKOUT}next/", trainer.next_question, name="next"),
    path("reviews/", upload.reviews_page, name="reviews"),
    path("reviews/progress", upload.progress, name="review_progress"),
    path(REVIEW, reviews.review_page, name="review"),
    path(f"{REVIEW}hands/<int:number>/", replay.replay, name="replay"),
    path(f"{REVIEW}export/", reviews.export, name="export_review"),
    path(f"{REVIEW}history/", reviews.history, name="review_history"),
    path(f"{REVIEW}delete/", reviews.delete, name="delete_review"),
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
    *viewset_urls("poker/reviews", reviews_api.ReviewViewSet),
    path("poker/progress", trainer_api.ProgressView.as_view()),
]
