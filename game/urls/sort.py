from django.urls import path

from game.api.sorting import reference, runs
from game.views.sorting import growth, lessons, players

app_name = "sort"
urlpatterns = [
    path("", players.Lab.as_view(), name="lab"),
    path("race/", players.Race.as_view(), name="race"),
    path("predict/", players.Predict.as_view(), name="predict"),
    path("stability/", lessons.Stability.as_view(), name="stability"),
    path("worksheet/", lessons.Worksheet.as_view(), name="worksheet"),
    path("growth/", growth.charts, name="growth"),
    path("growth.csv", growth.figures, name="figures"),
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
