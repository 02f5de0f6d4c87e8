"""The trainer: its drills, a workout, and the player's progress."""

from contextlib import suppress
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.forms import refusals_on
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Conflict
from poker.models.trainer import Workout
from poker.rules.trainer import find_drill
from poker.services import trainer
from poker.services.progress import progress_of
from poker.views.trainer.questions import question_context

PERCENT_BOX = {
    "inputmode": "decimal",
    "autocomplete": "off",
    "autofocus": True,
    "data-focus": True,
}


class AnswerForm(forms.Form):
    answer = forms.CharField(
        label="Equity, in percent", widget=forms.TextInput(PERCENT_BOX)
    )
    position = forms.IntegerField()


@require_safe
def drills(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    page = page_of(request, trainer.workouts_of(player), size=10)
    context = {"progress": progress_of(player), "page": page}
    return render(request, "poker/trainer.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    drill, case = request.POST.get("drill", ""), request.POST.get("case", "")
    find_drill(drill, case)  # So that a refusal makes no guest.
    started = trainer.start_workout(player_or_guest(request), drill, case)
    return redirect("poker:workout", started.pk)


@require_safe
def workout(request: HttpRequest, workout_id: UUID) -> HttpResponse:
    return _draw(request, _mine(request, workout_id), AnswerForm())


@require_POST
def answer(request: HttpRequest, workout_id: UUID) -> HttpResponse:
    mine, form = _mine(request, workout_id), AnswerForm(request.POST)
    if form.is_valid():
        reply = form.cleaned_data
        # After a double click, the page shows what the first one did.
        with refusals_on(form, "answer"), suppress(Conflict):
            trainer.answer_question(mine, reply["answer"], reply["position"])
    if form.errors:
        return _draw(request, mine, form)
    return redirect("poker:workout", mine.pk)


@require_POST
def next_question(request: HttpRequest, workout_id: UUID) -> HttpResponse:
    with suppress(Conflict):
        trainer.next_question(_mine(request, workout_id))
    return redirect("poker:workout", workout_id)


def _mine(request: HttpRequest, workout_id: UUID) -> Workout:
    mine = trainer.workouts_of(current_player(request))
    return get_object_or_404(mine.prefetch_related("questions"), pk=workout_id)


def _draw(
    request: HttpRequest, mine: Workout, form: AnswerForm
) -> HttpResponse:
    shown = question_context(mine.open_question or mine.answers[-1])
    context = {"workout": mine, "form": form, **shown}
    return render(request, "poker/workout.html", context)
