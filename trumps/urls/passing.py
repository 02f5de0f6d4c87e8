from django.urls import include, path

from cardsite.api.views import viewset_urls
from trumps.api.passing import views as api
from trumps.views.passing import play, starting

app_name = "passing"

one_game = [
    path("", play.table, name="table"),
    path("card/", play.lift_cover, name="card"),
    path("moves/", play.move, name="move"),
    path("drop-out/", play.drop_out, name="drop_out"),
    path("rounds/", play.rounds, name="rounds"),
    path("rematch/", starting.rematch, name="rematch"),
    path("delete/", starting.delete, name="delete"),
]
urlpatterns = [
    path("", starting.index, name="index"),
    path("<uuid:game_id>/", include(one_game)),
]

api_urlpatterns = [
    *viewset_urls("trumps/pass-and-play", api.PassedGameViewSet),
    path(
        "trumps/pass-and-play/<uuid:game_id>/rounds",
        api.PassedRoundList.as_view(),
    ),
]
