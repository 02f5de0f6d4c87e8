from django.urls import path
from drf_spectacular import views as spectacular

from cardsite.site.views import health, home, manual

urlpatterns = [
    path("", home.home, name="home"),
    path("faces.svg", home.faces, name="faces"),
    path("ready", health.ready, name="ready"),
    path("docs/", manual.page, name="manual"),
    path("docs/<slug:name>/", manual.page, name="manual"),
    path(
        "api/schema", spectacular.SpectacularAPIView.as_view(), name="schema"
    ),
    path(
        "api/docs",
        spectacular.SpectacularSwaggerSplitView.as_view(),
        name="reference",
    ),
]
