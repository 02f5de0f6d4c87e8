"""The trainer: its drills, a workout, and the player's progress."""

from contextlib import suppress
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.forms import refusals_on
from cardsite.pages.idempotency import idempotent_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Conflict
from poker.models.trainer import Workout
from poker.rules import Game, find_game
from poker.rules.trainer import Drill, find_drill
from poker.services import trainer
from poker.services.progress import progress_of
from poker.views.trainer.questions import question_context
from poker.views.variants import usual_variant, variant_in

WORKOUT_KEYS = "drill", "game", "case"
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
def trainer_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    page = page_of(request, trainer.workouts_of(player), size=10)
    progress, variant = progress_of(player), variant_in(request.GET)
    context = {
        "progress": [each for each in progress if each.answered],
        "drills": [_offer(each.drill, variant.game) for each in progress],
        "page": page,
        "variant": variant,
    }
    return render(request, "poker/trainer.html", context)


def _offer(drill: Drill, chosen: Game) -> tuple[Drill, Game, list[Game]]:
    """A drill, the game that Start plays, and its other games."""
    first, *others = sorted(drill.games, key=lambda game: game is not chosen)
    return drill, first, others


@require_POST
def start_workout(request: HttpRequest) -> HttpResponse:
    drill, game, case = (request.POST.get(key, "") for key in WORKOUT_KEYS)
    find_drill(drill, case, game)  # So that a refusal makes no guest.
    started = trainer.start_workout(
        player_or_guest(request), drill, case, game
    )
    return redirect("poker:workout", started.pk)


@require_safe
def workout_page(request: HttpRequest, workout_id: UUID) -> HttpResponse:
    workout = _own_workout(request, workout_id)
    return _render_workout(request, workout, AnswerForm())


@require_POST
def answer_question(request: HttpRequest, workout_id: UUID) -> HttpResponse:
    workout, form = _own_workout(request, workout_id), AnswerForm(request.POST)
    if form.is_valid():
        reply = form.cleaned_data["answer"], form.cleaned_data["position"]
        # The position makes a repeat harmless, with no key and so no lock
        # while it is marked. The page then shows what the first one did.
        with refusals_on(form, "answer"), suppress(Conflict):
            trainer.answer_question(workout, *reply)
    if form.errors:
        return _render_workout(request, workout, form)
    return redirect("poker:workout", workout.pk)


@require_POST
@idempotent_form
def next_question(request: HttpRequest, workout_id: UUID) -> HttpResponse:
    with suppress(Conflict):
        trainer.next_question(_own_workout(request, workout_id))
    return redirect("poker:workout", workout_id)


def _own_workout(request: HttpRequest, workout_id: UUID) -> Workout:
    own = trainer.workouts_of(current_player(request))
    return get_object_or_404(own.prefetch_related("questions"), pk=workout_id)


def _render_workout(
    request: HttpRequest, workout: Workout, form: AnswerForm
) -> HttpResponse:
    shown = question_context(workout.open_question or workout.answers[-1])
    variant = usual_variant(find_game(workout.game))
    context = {"workout": workout, "form": form, "variant": variant, **shown}
    return render(request, "poker/workout.html", context)
