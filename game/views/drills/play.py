"""Drilling a stack, and what is due in each."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players import policy
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Refusal
from game.models.stacks import Stack
from game.rules.drills.order import Scope
from game.services import drills
from game.services.kits import kit_for
from game.views.drills.forms import ReplyForm, ScopeForm, trainer_forms
from game.views.drills.without_scripts import next_up
from game.views.stacks import stack_for


@require_safe
def drill_list(request: HttpRequest) -> HttpResponse:
    rows = drills.stacks_in_training(current_player(request))
    return render(request, "game/guess/drills.html", {"stacks": rows})


@shows_and_takes_form
def drill(request: HttpRequest, key: str) -> HttpResponse:
    stack = stack_for(request, key)
    options, reply = ScopeForm(request.GET), ReplyForm(request.POST or None)
    if reply.is_valid():
        with refusals_on(reply, "response"):
            return _answer(
                request, key, drills.Reply.from_input(reply.cleaned_data)
            )
    context = {"stack": stack, "options": options, "reply": reply}
    if options.is_valid():
        with refusals_on(options):
            scope = Scope.from_input(options.cleaned_data)
            context |= next_up(request, stack, scope) | _kit(request, stack)
    return render(request, "game/guess/drill.html", trainer_forms() | context)


@require_POST
def learn(request: HttpRequest, key: str) -> HttpResponse:
    """Schedules a lesson up to its last card, so a double click is safe."""
    options = request.GET.copy()
    options["last"] = request.POST.get("last", "")
    form = ScopeForm(options)
    if not form.is_valid():
        raise Refusal("That lesson cannot be read. Open the drill again.")
    stack = stack_for(request, key)
    scope = Scope.from_input(form.cleaned_data)
    drills.schedule_cards(player_or_guest(request), key, scope, stack.size)
    return _to_drill(request, key)


@require_POST
def practise(request: HttpRequest, key: str) -> HttpResponse:
    """Starts practice. It is a POST, since a visitor must become a guest."""
    stack_for(request, key)
    player_or_guest(request)
    return _to_drill(request, key, practice=["on"])


@require_POST
def forget(request: HttpRequest, key: str) -> HttpResponse:
    stack = stack_for(request, key)
    drills.clear_schedule(player_or_guest(request), key)
    messages.success(request, f"{stack.name} is off your schedule.")
    return redirect("guess:drills")


def _answer(
    request: HttpRequest, key: str, reply: drills.Reply
) -> HttpResponse:
    drills.record_unless_repeated(player_or_guest(request), key, reply)
    return _to_drill(request, key)


def _kit(request: HttpRequest, stack: Stack) -> dict[str, Any]:
    """What the script trains from. An outsider's log could never be sent."""
    player = current_player(request)
    if player or policy.welcomes_guests():
        return {"kit": kit_for(player, stack)}
    return {}


def _to_drill(
    request: HttpRequest, key: str, **changes: list[str]
) -> HttpResponse:
    query = dict(request.GET.lists()) | changes
    return redirect(reverse("guess:drill", args=[key], query=query))
