from django.urls import path

from trumps.api.battles import views as api
from trumps.views.battles import decks, table

app_name = "trumps"
urlpatterns = [
    path("", table.table, name="table"),
    path("battles/", table.history, name="history"),
    path("battles/new/", table.fight, name="fight"),
    path("battles/<uuid:battle_id>/", table.result, name="result"),
    path("hints/", table.toggle_hints, name="hints"),
    path("start/", decks.start, name="start"),
    path("deck/", decks.browse, name="deck"),
    path("store/", decks.store, name="store"),
]
api_urlpatterns = [
    path("trumps/battles", api.Battles.as_view()),
    path("trumps/purchases", api.Purchases.as_view()),
    path("trumps/hint", api.Hint.as_view()),
]
