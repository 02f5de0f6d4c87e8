"""Drilling a stack, and what is due in each."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cardsite.cards import Card
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players import policy
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Refusal
from game.models.drills import DrillAnswer
from game.models.stacks import Stack
from game.rules.drills.catalogue import Catalogue
from game.rules.drills.exercises import AnyQuestion
from game.rules.drills.kit import describe_place
from game.rules.drills.order import Scope
from game.rules.drills.questions import UnknownQuestion
from game.rules.stacks.passage import quarters
from game.rules.stacks.pegs import Pegs
from game.services import drills, progress
from game.services.kits import kit_for
from game.services.pegs import pegs_for
from game.views.drills.forms import ReplyForm, ScopeForm, trainer_forms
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
            context |= _next_up(request, stack, scope) | _kit(request, stack)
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


def _next_up(
    request: HttpRequest, stack: Stack, scope: Scope
) -> dict[str, Any]:
    """Without scripts: the question to ask or, with none due, the pause."""
    player, last = current_player(request), progress.answer_just_given(stack)
    drill = drills.plan_drill(player, stack, scope, after=last)
    pegs = pegs_for(player, stack)
    following = next(iter(drill.questions if player else []), None)
    question = _mistyped(request, stack) or following
    shown = {"scope": scope, "drill": drill, "last": last}
    if question:
        missed = _place_missed(stack, last, pegs)
        return shown | {"question": question, "missed": missed}
    lesson = [describe_place(n.position, n.card, pegs) for n in drill.lesson]
    return shown | {"lesson": lesson} | _pause(stack)


def _mistyped(request: HttpRequest, stack: Stack) -> AnyQuestion | None:
    """After a typing error the same question stands."""
    with suppress(UnknownQuestion, KeyError):
        return Catalogue(stack.cards).find(request.POST["question"])
    return None


def _place_missed(
    stack: Stack, last: DrillAnswer | None, pegs: Pegs
) -> dict[str, Any] | None:
    """The card that the last answer missed, if its pegs could help."""
    if not pegs or last is None or last.correct:
        return None
    with suppress(UnknownQuestion):
        card = Card.parse(Catalogue(stack.cards).find(last.question_id).card)
        return describe_place(stack.cards.index(card) + 1, card, pegs)
    return None


def _pause(stack: Stack) -> dict[str, Any]:
    latest = progress.progress_in(stack).latest
    return {"record": latest, "quarters": quarters(stack.size)}


def _to_drill(
    request: HttpRequest, key: str, **changes: list[str]
) -> HttpResponse:
    query = dict(request.GET.lists()) | changes
    return redirect(reverse("guess:drill", args=[key], query=query))
