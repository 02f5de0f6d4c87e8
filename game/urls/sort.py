from django.urls import path

from game.api.sorting import reference, runs
from game.views.sorting import exercises, growth, playback

app_name = "sort"
urlpatterns = [
    path("", playback.LabPage.as_view(), name="lab"),
    path("race/", playback.RacePage.as_view(), name="race"),
    path("predict/", playback.PredictPage.as_view(), name="predict"),
    path("stability/", exercises.StabilityPage.as_view(), name="stability"),
    path("worksheet/", exercises.WorksheetPage.as_view(), name="worksheet"),
    path("growth/", growth.growth_page, name="growth"),
    path("growth.csv", growth.growth_csv, name="figures"),
]
api_urlpatterns = [
    path("sort", runs.Sort.as_view()),
    path("sort/cases", reference.Cases.as_view()),
    path("sort/deal", reference.Deal.as_view()),
    path("sort/algorithms", reference.Algorithms.as_view()),
    path("sort/race", runs.Race.as_view()),
    path("sort/growth", reference.Growth.as_view()),
    path("sort/stability", runs.Stability.as_view()),
    path("sort/questions", runs.Questions.as_view()),
    path("sort/worksheet", runs.Worksheet.as_view()),
]
