"""The requests that every phone makes at once. They carry no cookie.

A screen asks for its class's pulse about once a second. When the stamp is
not the one that it shows, a phone asks here for the new question, which is
the same for all; for anything else it asks for its own page.
"""

from contextlib import suppress
from functools import lru_cache

from django.contrib.auth.decorators import login_not_required
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from cardsite.api.middleware import View
from cardsite.classes.models.live import LiveQuiz, Stage, live_stamp
from cardsite.classes.services.live.finding import find_live_quiz
from cardsite.classes.services.live.pulse import Pulse, read_pulse
from cardsite.classes.services.live.screens import Screen
from cardsite.classes.views.live.screens import screen_context
from cardsite.refusals import NotFound

PATH = "classes/pulse/"
HEADERS = {"Content-Type": "text/plain", "Cache-Control": "no-store"}


@login_not_required
@require_safe
def pulse(request: HttpRequest, token: str) -> HttpResponse:
    """The stamp or, for a phone that names the one `shown`, what follows."""
    beat, shown = read_pulse(token), request.GET.get("shown")
    if beat and shown:
        was_last = shown == live_stamp(beat.quiz_id, beat.step - 1, True)
        text = _new_question(beat) if was_last else ""
        return HttpResponse(text, headers=HEADERS)
    return HttpResponse(beat.stamp if beat else "", headers=HEADERS)


def pulse_shortcut(get_response: View) -> View:
    """Answer a pulse ahead of the other middleware, which it has no use for.

    One that fails goes the long way, and is refused like any request. So
    does one that must first connect, which could make an empty database.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        before, found, token = request.path_info.partition(f"/{PATH}")
        if found and not before and connection.connection:
            with suppress(NotFound, Error):
                return pulse(request, token)
        return get_response(request)

    return middleware


@lru_cache(maxsize=64)
def _new_question(beat: Pulse) -> str:
    """A phone's screen before it has answered, or nothing at another stage."""
    quiz = find_live_quiz(LiveQuiz.objects.all(), beat.quiz_id)
    if quiz.stage is not Stage.ASKING:
        return ""
    context = screen_context(Screen(quiz))
    return render_to_string("classes/live/phone_screen.html", context)
