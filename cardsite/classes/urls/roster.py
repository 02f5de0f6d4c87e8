from django.urls import URLPattern, path

from cardsite.classes.views import classes, pupils

urlpatterns = [
    path("classes/", classes.index, name="index"),
    path("classes/<uuid:class_id>/", classes.detail, name="detail"),
    path("classes/<uuid:class_id>/pupils/", pupils.register, name="pupils"),
]
api_urlpatterns: list[URLPattern] = []
