"""A pupil's page of a live quiz, and the call that brings them to it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.classes.models.live import LiveQuiz
from cardsite.classes.models.roster import Membership
from cardsite.classes.services import access
from cardsite.classes.services.live import answering, finding
from cardsite.classes.services.live.screens import Screen
from cardsite.classes.views.live.screens import pulse_url, screen_context
from cardsite.pages.swaps import is_swap
from cardsite.players.sessions import current_player
from cardsite.refusals import Conflict, NotFound, Refusal


class AnswerForm(forms.Form):
    position = forms.IntegerField()
    choice = forms.CharField()


@require_safe
def play(request: HttpRequest, class_id: UUID) -> HttpResponse:
    """It shows the latest quiz, so a phone follows from one to the next."""
    try:
        place = access.own_membership(current_player(request), class_id)
    except NotFound:
        access.taught_class(current_player(request), class_id)
        return redirect("classes:live", class_id)
    if not (quiz := finding.latest_quiz(class_id)):
        return redirect("classes:detail", class_id)
    template = "phone_screen.html" if is_swap(request) else "phone.html"
    context = screen_context(Screen(quiz, place))
    return render(request, f"classes/live/{template}", context)


@require_POST
def join(request: HttpRequest, class_id: UUID, quiz_id: UUID) -> HttpResponse:
    place = access.own_membership(current_player(request), class_id)
    answering.take_seat(place, quiz_id)
    return HttpResponse(status=204)


@require_POST
def answer(
    request: HttpRequest, class_id: UUID, quiz_id: UUID
) -> HttpResponse:
    place = access.own_membership(current_player(request), class_id)
    quiz = _take_answer(place, quiz_id, AnswerForm(request.POST))
    if quiz and "Idempotency-Key" in request.headers:
        # The outbox wants only this part, and is spared a second request.
        context = {"screen": Screen(quiz, place), "quiz": quiz}
        return render(request, "classes/live/phone_console.html", context)
    return redirect("classes:play_live", class_id)


def calls_to(places: Iterable[Membership]) -> list[dict[str, Any]]:
    """For `call.html`, which takes a pupil to a quiz in any of these."""
    classes = [place.school_class for place in places]
    return [{"class": one, "pulse_url": pulse_url(one.pk)} for one in classes]


def _take_answer(
    place: Membership, quiz_id: UUID, form: AnswerForm
) -> LiveQuiz | None:
    """None if it came too late. The page then shows what stands."""
    if not form.is_valid():
        raise Refusal("Choose one of the answers.")
    reply = form.cleaned_data["position"], form.cleaned_data["choice"]
    with suppress(Conflict):
        return answering.answer_live(place, quiz_id, *reply)
    return None
