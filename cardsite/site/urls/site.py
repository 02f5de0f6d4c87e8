from django.urls import path

from cardsite.site.api.document import DocumentView
from cardsite.site.views import health, home, manual, metrics, offline

urlpatterns = [
    path("", home.home, name="home"),
    path("faces.svg", home.faces, name="faces"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("service-worker.js", offline.service_worker),
    path("offline", offline.stand_in, name="stand_in"),
    path("ready", health.ready, name="ready"),
    path("metrics", metrics.metrics),
    path("docs/", manual.page, name="manual"),
    path("docs/<slug:name>/", manual.page, name="manual"),
    path("api/schema", DocumentView.as_view(), name="schema"),
    path("api/docs", manual.reference, name="reference"),
]
