from django.urls import path

from trumps.api import battles as api
from trumps.views import battles, decks

app_name = "trumps"
urlpatterns = [
    path("", battles.table, name="table"),
    path("battles/", battles.history, name="history"),
    path("battles/new/", battles.fight, name="fight"),
    path("battles/<uuid:battle_id>/", battles.result, name="result"),
    path("hints/", battles.toggle_hints, name="hints"),
    path("start/", decks.start, name="start"),
    path("deck/", decks.browse, name="deck"),
    path("store/", decks.store, name="store"),
]
api_urlpatterns = [
    path("trumps/battles", api.Battles.as_view()),
    path("trumps/purchases", api.Purchases.as_view()),
    path("trumps/hint", api.Hint.as_view()),
]
