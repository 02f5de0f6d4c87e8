"""A pupil's ways in and out: the class's code, their card, and signing out."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from cardsite.classes.models.roster import Membership
from cardsite.classes.services import codes, joining
from cardsite.classes.views.roster_forms import CardForm, JoinForm
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players import sessions


@login_not_required
@never_cache
@shows_and_takes_form
def join(request: HttpRequest) -> HttpResponse:
    player = sessions.current_player(request)
    initial = {"code": request.GET.get("code", "")}
    form = JoinForm(player, request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            typed = form.cleaned_data
            code, name = typed["code"], typed["name"]
            if place := joining.place_opened_by(player, code, name):
                return _welcome(request, place, typed)
            place = _take_place(request, typed)
            return _welcome(request, place, typed, place.card)
    return render(request, "classes/join.html", {"form": form})


@login_not_required
@never_cache
@shows_and_takes_form
@sensitive_post_parameters()
def sign_in_by_card(request: HttpRequest) -> HttpResponse:
    form = CardForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            place = codes.place_with_card(request, form.cleaned_data["card"])
            sessions.sign_in_without_password(request, place.player)
            return _welcome(request, place, form.cleaned_data)
    return render(request, "classes/card_sign_in.html", {"form": form})


@login_not_required
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    messages.success(request, "You are signed out.")
    return redirect("classes:join")


def _take_place(request: HttpRequest, typed: dict[str, Any]) -> Membership:
    """A pupil who is still signed in gives way to the next at the keyboard."""
    school_class = codes.class_with_code(request, typed["code"])
    player = sessions.current_player(request)
    if player and not player.is_pupil and not typed.get("afresh"):
        place = joining.join(player, school_class, typed["name"])
        sessions.bind_to_pupil(request, player)
        return place
    place = joining.join_as_newcomer(request, school_class, typed["name"])
    sessions.sign_in_without_password(request, place.player)
    return place


def _welcome(
    request: HttpRequest,
    place: Membership,
    typed: dict[str, Any],
    new_card: str | None = None,
) -> HttpResponse:
    if typed.get("shared"):
        request.session.set_expiry(0)
    messages.success(request, f"Welcome, {place.name}.")
    if new_card:
        messages.info(
            request,
            f"Your card code is {new_card}. It signs you in on any device, "
            "so keep it to yourself. Your teacher has a copy.",
        )
    return redirect("classes:detail", place.school_class_id)
