from django.urls import path

from cardsite.api.views import viewset_urls
from cardsite.classes.api.live.views import ClassLiveView, LiveQuizViewSet
from cardsite.classes.views.live import phone, projector, pulse

LIVE = "classes/<uuid:class_id>/live/"
QUIZ = f"{LIVE}<uuid:quiz_id>/"

urlpatterns = [
    path(f"{pulse.PATH}<str:token>", pulse.pulse, name="pulse"),
    path(LIVE, projector.choose_quiz, name="live"),
    path(f"{LIVE}play/", phone.play, name="play_live"),
    path(QUIZ, projector.show, name="live_quiz"),
    path(f"{QUIZ}advance/", projector.advance, name="advance_live"),
    path(f"{QUIZ}finish/", projector.finish, name="finish_live"),
    path(f"{QUIZ}join/", phone.join, name="join_live"),
    path(f"{QUIZ}answer/", phone.answer, name="answer_live"),
]
api_urlpatterns = [
    path("classes/<uuid:class_id>/live", ClassLiveView.as_view()),
    *viewset_urls("live", LiveQuizViewSet),
]
