from django.urls import URLPattern, path
from drf_spectacular.views import (
    SpectacularAPIView,
    SpectacularSwaggerSplitView,
)

from cardsite.site import views

urlpatterns = [
    path("", views.home, name="home"),
    path("faces.svg", views.faces, name="faces"),
    path("ready", views.ready, name="ready"),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(), name="reference"),
]
api_urlpatterns: list[URLPattern] = []
