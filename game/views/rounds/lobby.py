"""The room's front page, where every kind of round starts."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cardsite.cards import deal, format_cards
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player, player_or_guest
from game.services import drills, rounds, stacks
from game.views.rounds.forms import START_FORMS, RecitalForm, StartForm

WARM_UP_SIZE = 5


@shows_and_takes_form
def lobby(request: HttpRequest) -> HttpResponse:
    forms = {name: _start_form(request, name) for name in START_FORMS}
    for form in forms.values():
        if started := start_from(request, form):
            return started
    return render(request, "game/guess/lobby.html", forms | _context(request))


def start_from(request: HttpRequest, form: StartForm) -> HttpResponse | None:
    """The redirect to a new round, if the form was sent and is right."""
    if form.is_valid():
        with refusals_on(form):
            player, source = player_or_guest(request), form.cleaned_data
            started = rounds.start_round(player, form.kind, **source)
            return redirect("guess:round", started.pk)
    return None


def _start_form(request: HttpRequest, name: str) -> StartForm:
    data = request.POST if request.POST.get("start") == name else None
    player, form_class = current_player(request), START_FORMS[name]
    chosen = rounds.last_choices(player, form_class.kind)
    form = form_class(data, initial=chosen, auto_id=f"{name}_%s")
    if isinstance(form, RecitalForm):
        own = stacks.own_stacks(player)
        form.offer([*own, *stacks.published_stacks()])
    return form


def _context(request: HttpRequest) -> dict[str, Any]:
    player = current_player(request)
    warm_up = sorted(deal(WARM_UP_SIZE, SystemRandom()))
    return {
        "warm_up": warm_up,
        "warm_up_codes": format_cards(warm_up),
        "unfinished": rounds.unfinished_round(player),
        "bests": rounds.personal_bests(player),
        "due": drills.due_count(player),
        "is_learning": drills.stacks_in_training(player).exists(),
    }
