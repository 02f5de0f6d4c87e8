from django.urls import URLPattern, URLResolver, include, path

from cardsite.api.views import viewset_urls
from cardsite.classes.api.classes import ClassViewSet, TeacherViewSet
from cardsite.classes.api.pupils import PupilViewSet
from cardsite.classes.views import (
    class_settings,
    classes,
    entrance,
    join_code,
    pupils,
)

of_a_pupil = [
    path("", pupils.pupil, name="pupil"),
    path("card/", pupils.card, name="card"),
    path("reset/", pupils.reset, name="reset_pupil"),
    path("remove/", pupils.remove, name="remove_pupil"),
]
of_settings = [
    path("", class_settings.overview, name="settings"),
    path("delete/", class_settings.delete, name="delete"),
    path("teachers/", class_settings.add_teacher, name="add_teacher"),
    path(
        "teachers/<uuid:teacher_id>/remove/",
        class_settings.remove_teacher,
        name="remove_teacher",
    ),
]
of_a_class: list[URLPattern | URLResolver] = [
    path("", classes.detail, name="detail"),
    path("projector/", join_code.projector, name="projector"),
    path("code/close/", join_code.close, name="close_code"),
    path("code/renew/", join_code.renew, name="renew_code"),
    path("pupils/", pupils.register, name="pupils"),
    path("pupils/cards/", pupils.cards, name="cards"),
    path("pupils/<uuid:pupil_id>/", include(of_a_pupil)),
    path("settings/", include(of_settings)),
]
urlpatterns = [
    path("join/", entrance.join, name="join"),
    path("card/", entrance.sign_in_by_card, name="card_sign_in"),
    path("sign-out/", entrance.sign_out, name="sign_out"),
    path("classes/", classes.index, name="index"),
    path("classes/mine/", classes.own, name="own"),
    path("classes/<uuid:class_id>/", include(of_a_class)),
]
api_urlpatterns = [
    *viewset_urls("classes", ClassViewSet),
    *viewset_urls("classes/<uuid:class_id>/pupils", PupilViewSet),
    *viewset_urls("classes/<uuid:class_id>/teachers", TeacherViewSet),
]
