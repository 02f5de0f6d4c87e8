"""A match as its players watch and play it."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from cardsite.pages.idempotency import idempotent_form
from cardsite.pages.paging import page_of
from cardsite.players.models import Player
from cardsite.players.sessions import current_player
from cardsite.refusals import Conflict, Refusal
from trumps.models.matches import MatchStatus
from trumps.services.matches import moves, queries
from trumps.services.matches.referee import NoSuchMatch
from trumps.services.matches.seat_views import (
    catch_up_and_stamp,
    catch_up_and_view,
)
from trumps.views.matches.forms import MoveForm, StartForm
from trumps.views.matches.scene import Scene

ROUNDS_A_PAGE = 50


@require_safe
def table(request: HttpRequest, match_id: UUID) -> HttpResponse:
    try:
        return _draw(request, match_id, "trumps/matches/match.html")
    except NoSuchMatch:
        if queries.match_with_seats(match_id).status != MatchStatus.WAITING:
            raise
        # A host may well send the page's own address as the invitation.
        return redirect("matches:join", match_id)


@require_safe
def poll(request: HttpRequest, match_id: UUID) -> HttpResponse:
    stamp = catch_up_and_stamp(current_player(request), match_id)
    if stamp == request.GET.get("stamp"):
        return HttpResponse(status=204)
    return _draw(request, match_id, "trumps/matches/state.html")


@require_POST
@idempotent_form
def move(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = MoveForm(request.POST)
    if not form.is_valid():
        raise Refusal("Pick one of the stats on your card.")
    with conflicts_as_warnings(request):
        moves.play_move(seated_player(request), match_id, **form.cleaned_data)
    return redirect("matches:table", match_id)


@require_POST
@idempotent_form
def resign(request: HttpRequest, match_id: UUID) -> HttpResponse:
    with conflicts_as_warnings(request):
        moves.resign(seated_player(request), match_id)
    return redirect("matches:table", match_id)


@require_safe
def rounds(request: HttpRequest, match_id: UUID) -> HttpResponse:
    view = catch_up_and_view(current_player(request), match_id)
    page = page_of(request, view.rounds, "number", ROUNDS_A_PAGE)
    context = {"view": view, "page": page, "rounds": view.show(page.rows)}
    return render(request, "trumps/matches/rounds.html", context)


def seated_player(request: HttpRequest) -> Player:
    """The current player, and never a new guest, who could have no seat."""
    if player := current_player(request):
        return player
    raise NoSuchMatch


@contextmanager
def conflicts_as_warnings(request: HttpRequest) -> Iterator[None]:
    """Turn the refusal of a double click or a stale tab into a warning."""
    try:
        yield
    except Conflict as refusal:
        messages.warning(request, str(refusal))


def _draw(request: HttpRequest, match_id: UUID, template: str) -> HttpResponse:
    view = catch_up_and_view(current_player(request), match_id)
    context = {"view": view, "scene": Scene(view), "start": StartForm()}
    return render(request, template, context)
