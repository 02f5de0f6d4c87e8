from django.urls import include, path

from cardsite.api.views import viewset_urls
from trumps.api import ratings as ratings_api
from trumps.api import records as records_api
from trumps.api.arena import ArenaRoute
from trumps.api.matches import invitations as invitations_api
from trumps.api.matches import views as api
from trumps.api.matches.turns import Turns
from trumps.views import leaderboard
from trumps.views.matches import finding, lobby, play, replay

app_name = "matches"

one_match = [
    path("", play.table, name="table"),
    path("poll/", play.poll, name="poll"),
    path("moves/", play.move, name="move"),
    path("resign/", play.resign, name="resign"),
    path("rounds/", play.rounds, name="rounds"),
    path("replay/", replay.replay, name="replay"),
    path("join/", lobby.join, name="join"),
    path("decline", finding.decline, name="decline"),
    path("leave/", lobby.leave, name="leave"),
    path("start/", lobby.start, name="start"),
    path("rematch/", lobby.rematch, name="rematch"),
]
urlpatterns = [
    path("matches/", lobby.index, name="index"),
    path("matches/<uuid:match_id>/", include(one_match)),
    path("matches/open/", finding.play_someone, name="play_someone"),
    path("leaderboard/", leaderboard.leaderboard, name="leaderboard"),
]

api_urlpatterns = [
    *viewset_urls("trumps/matches", api.MatchViewSet),
    path("trumps/matches/<uuid:match_id>/rounds", api.RoundList.as_view()),
    path("trumps/tables", invitations_api.OpenTables.as_view()),
    path("trumps/tables/<str:code>", invitations_api.TableWithCode.as_view()),
    path("trumps/challenges", invitations_api.Challenges.as_view()),
    path(
        "trumps/challenges/<uuid:match_id>",
        invitations_api.Challenge.as_view(),
    ),
    path("trumps/turns", Turns.as_view()),
    path("trumps/arena", ArenaRoute.as_view()),
    path("trumps/records", records_api.Records.as_view()),
    path("trumps/ratings", ratings_api.RatingLists.as_view()),
    path("trumps/ratings/history", ratings_api.RatingHistory.as_view()),
    path("trumps/leaderboard", records_api.Leaderboard.as_view()),
]
