"""Each feature's routes. All pages share the namespace `classes`."""

from cardsite.classes.urls import live, roster, work

app_name = "classes"
urlpatterns = [
    *roster.urlpatterns,
    *work.urlpatterns,
    *live.urlpatterns,
]
api_urlpatterns = [
    *roster.api_urlpatterns,
    *work.api_urlpatterns,
    *live.api_urlpatterns,
]
