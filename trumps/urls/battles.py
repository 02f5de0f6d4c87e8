from django.urls import path

from trumps.api.battles import views as api
from trumps.views.battles import decks, play

app_name = "trumps"
urlpatterns = [
    path("", play.table, name="table"),
    path("battles/", play.history, name="history"),
    path("battles/new/", play.fight, name="fight"),
    path("battles/<uuid:battle_id>/", play.result, name="result"),
    path("hints/", play.toggle_hints, name="hints"),
    path("start/", decks.start, name="start"),
    path("deck/", decks.browse, name="deck"),
    path("store/", decks.browse, name="store"),
]
api_urlpatterns = [
    path("trumps/battles", api.BattleList.as_view()),
    path("trumps/purchases", api.Purchases.as_view()),
    path("trumps/hint", api.Hint.as_view()),
]
