from django.urls import include, path

from cardsite.api.views import viewset_urls
from trumps.api.tournaments import views as api
from trumps.views.tournaments import changes, listing, watching

app_name = "tournaments"

one_tournament = [
    path("", watching.detail, name="detail"),
    path("onward", watching.onward, name="onward"),
    path("projector/", watching.projector, name="projector"),
    path("tables/<int:number>/", watching.table, name="table"),
    path("export", watching.export, name="export"),
    path("withdraw/", changes.withdraw, name="withdraw"),
    path("start/", changes.start, name="start"),
    path("end/", changes.end, name="end"),
    path("delete/", changes.delete, name="delete"),
]
urlpatterns = [
    path("", listing.index, name="index"),
    path("of-class/<uuid:class_id>", listing.of_class, name="of_class"),
    path("<uuid:tournament_id>/", include(one_tournament)),
]

TABLES = "trumps/tournaments/<uuid:tournament_id>/tables"
api_urlpatterns = [
    *viewset_urls("trumps/tournaments", api.TournamentViewSet),
    path(TABLES, api.TableList.as_view()),
    path(f"{TABLES}/<int:number>", api.WatchedTable.as_view()),
]
