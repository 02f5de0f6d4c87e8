"""The teacher's pages: choosing a live quiz, and running it."""

from contextlib import suppress
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.activities import SettingsForm
from cardsite.classes.activities import offered_live
from cardsite.classes.models.live import LiveQuiz
from cardsite.classes.models.roster import SchoolClass
from cardsite.classes.services import access
from cardsite.classes.services.live import finding, running
from cardsite.classes.services.live.screens import Screen
from cardsite.classes.views.activity_settings import checked_settings
from cardsite.classes.views.join_code import show_code
from cardsite.classes.views.live.screens import screen_context
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.polling import if_unchanged
from cardsite.players.sessions import current_player, player_or_guest


class StepForm(forms.Form):
    step = forms.IntegerField()


@shows_and_takes_form
def choose_quiz(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    offers = [
        (one, _form(request, key)) for key, one in offered_live().items()
    ]
    for kind, form in offers:
        if form.is_valid():
            with refusals_on(form):
                return _start(request, school_class, kind.activity.key, form)
    latest = finding.latest_quiz(class_id)
    context = {"school_class": school_class, "offers": offers, "quiz": latest}
    return render(request, "classes/live/choose.html", context)


@require_safe
def show(request: HttpRequest, **ids: UUID) -> HttpResponse:
    screen = Screen(quiz := _own_quiz(request, **ids))
    stamp = f"{len(screen.names)} {screen.answered}"  # Of the head count.
    if unchanged := if_unchanged(request, stamp):
        return unchanged
    context = screen_context(screen) | show_code(request, quiz.school_class)
    context["stamp"] = stamp
    return render(request, "classes/live/projector.html", context)


@require_POST
def advance(request: HttpRequest, **ids: UUID) -> HttpResponse:
    """A repeat names an old step, and shows what the first one did."""
    quiz, form = _own_quiz(request, **ids), StepForm(request.POST)
    if form.is_valid():
        with suppress(running.StaleStep):
            running.advance(quiz.pk, form.cleaned_data["step"])
    return _to_projector(quiz)


@require_POST
def finish(request: HttpRequest, **ids: UUID) -> HttpResponse:
    return _to_projector(running.finish(_own_quiz(request, **ids).pk))


def _form(request: HttpRequest, key: str) -> SettingsForm:
    """An activity's settings, bound if it was the one to be sent."""
    data = request.POST if request.POST.get("activity") == key else None
    kind = offered_live()[key]
    usual = checked_settings(kind, {})
    return kind.form(data, initial=usual, use_required_attribute=False)


def _start(
    request: HttpRequest,
    school_class: SchoolClass,
    key: str,
    form: SettingsForm,
) -> HttpResponse:
    settings = checked_settings(offered_live()[key], form.settings())
    teacher = player_or_guest(request)
    quiz = running.start_quiz(teacher, school_class, key, settings)
    return _to_projector(quiz)


def _own_quiz(request: HttpRequest, class_id: UUID, quiz_id: UUID) -> LiveQuiz:
    rows = finding.quizzes_run_by(current_player(request))
    return finding.find_live_quiz(rows.filter(school_class=class_id), quiz_id)


def _to_projector(quiz: LiveQuiz) -> HttpResponse:
    return redirect("classes:live_quiz", quiz.school_class_id, quiz.pk)
