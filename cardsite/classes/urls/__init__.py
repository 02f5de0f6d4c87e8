"""Each feature's routes. All pages share the namespace `classes`."""

from cardsite.classes.urls import roster

app_name = "classes"
urlpatterns = [
    *roster.urlpatterns,
]
api_urlpatterns = [
    *roster.api_urlpatterns,
]
