from django.urls import path

from cardsite.api.views import viewset_urls
from game.api.quizzes.views import PredictionViewSet
from game.api.sorting import views as api
from game.views.quizzes import play_prediction
from game.views.sorting import exercises, growth, playback

app_name = "sort"
urlpatterns = [
    path("", playback.LabPage.as_view(), name="lab"),
    path("race/", playback.RacePage.as_view(), name="race"),
    path("predict/", playback.PredictPage.as_view(), name="predict"),
    path("predict/<uuid:prediction_id>/", play_prediction, name="prediction"),
    path("stability/", exercises.StabilityPage.as_view(), name="stability"),
    path("worksheet/", exercises.WorksheetPage.as_view(), name="worksheet"),
    path("growth/", growth.growth_page, name="growth"),
    path("growth.csv", growth.growth_csv, name="figures"),
]
api_urlpatterns = [
    path("sort", api.SortView.as_view()),
    path("sort/cases", api.CasesView.as_view()),
    path("sort/deal", api.DealView.as_view()),
    path("sort/algorithms", api.AlgorithmsView.as_view()),
    path("sort/race", api.RaceView.as_view()),
    path("sort/growth", api.GrowthView.as_view()),
    path("sort/stability", api.StabilityView.as_view()),
    path("sort/questions", api.QuizView.as_view()),
    path("sort/worksheet", api.WorksheetView.as_view()),
    *viewset_urls("sort/predictions", PredictionViewSet),
]
