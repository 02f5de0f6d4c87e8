from django.urls import include, path

from trumps.api import records as records_api
from trumps.api.matches import views as api
from trumps.views import leaderboard
from trumps.views.matches import lobby, table

app_name = "matches"

one_match = [
    path("", table.table, name="table"),
    path("poll/", table.poll, name="poll"),
    path("moves/", table.move, name="move"),
    path("resign/", table.resign, name="resign"),
    path("rounds/", table.rounds, name="rounds"),
    path("join/", lobby.join, name="join"),
    path("leave/", lobby.leave, name="leave"),
    path("start/", lobby.start, name="start"),
    path("rematch/", lobby.rematch, name="rematch"),
]
urlpatterns = [
    path("matches/", lobby.index, name="index"),
    path("matches/<uuid:match_id>/", include(one_match)),
    path("leaderboard/", leaderboard.leaderboard, name="leaderboard"),
]

MATCH = "trumps/matches/<uuid:match_id>"
api_urlpatterns = [
    path("trumps/matches", api.Matches.as_view()),
    path(MATCH, api.OneMatch.as_view()),
    path(f"{MATCH}/join", api.Join.as_view()),
    path(f"{MATCH}/leave", api.Leave.as_view()),
    path(f"{MATCH}/start", api.Start.as_view()),
    path(f"{MATCH}/moves", api.Moves.as_view()),
    path(f"{MATCH}/resign", api.Resign.as_view()),
    path(f"{MATCH}/rematch", api.Rematch.as_view()),
    path(f"{MATCH}/rounds", api.Rounds.as_view()),
    path(f"{MATCH}/pack", api.MatchPack.as_view()),
    path("trumps/records", records_api.Records.as_view()),
    path("trumps/leaderboard", records_api.Leaderboard.as_view()),
]
