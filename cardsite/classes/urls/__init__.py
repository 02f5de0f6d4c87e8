"""Each feature's routes. All pages share the namespace `classes`."""

from cardsite.classes.urls import roster, work

app_name = "classes"
urlpatterns = [
    *roster.urlpatterns,
    *work.urlpatterns,
]
api_urlpatterns = [
    *roster.api_urlpatterns,
    *work.api_urlpatterns,
]
