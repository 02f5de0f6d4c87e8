"""Before the deal: making a match, inviting, joining, and a rematch."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Refusal
from trumps.models.matches import MatchStatus
from trumps.services.matches import lobby, queries
from trumps.services.matches.referee import NoSuchMatch
from trumps.services.packs import library
from trumps.views.game_form import Offer, form_with_packs
from trumps.views.matches.forms import (
    JoinForm,
    MatchForm,
    NewMatchForm,
    StartForm,
)
from trumps.views.matches.play import conflicts_as_warnings, seated_player


@shows_and_takes_form
def index(request: HttpRequest) -> HttpResponse:
    form = _new_match_form(request)
    if table := create_match(request, form):
        return table
    page = page_of(request, queries.seats_of(current_player(request)), size=10)
    context = {"form": form, "page": page}
    return render(request, "trumps/matches/index.html", context)


@shows_and_takes_form
def join(request: HttpRequest, match_id: UUID) -> HttpResponse:
    match, player = queries.match_with_seats(match_id), current_player(request)
    if player and any(seat.player == player for seat in match.seats.all()):
        return redirect("matches:table", match_id)
    form = JoinForm(request.POST if request.method == "POST" else None)
    if match.status == MatchStatus.WAITING and form.is_valid():
        with refusals_on(form):
            nickname = form.cleaned_data["nickname"]
            lobby.join_as(player_or_guest(request), match_id, nickname)
            return redirect("matches:table", match_id)
    seated = [seat.name for seat in match.seats.all() if not seat.is_open]
    context = {"match": match, "form": form, "seated": seated}
    return render(request, "trumps/matches/invitation.html", context)


@require_POST
def leave(request: HttpRequest, match_id: UUID) -> HttpResponse:
    with conflicts_as_warnings(request):
        with suppress(NoSuchMatch):  # A double click.
            lobby.leave(seated_player(request), match_id)
        return redirect("matches:index")
    return redirect("matches:table", match_id)


@require_POST
def start(request: HttpRequest, match_id: UUID) -> HttpResponse:
    form = StartForm(request.POST)
    if not form.is_valid():
        raise Refusal("Pick one of the bots on offer.")
    with conflicts_as_warnings(request), suppress(lobby.AlreadyStarted):
        lobby.start(seated_player(request), match_id, **form.cleaned_data)
    return redirect("matches:table", match_id)


@require_POST
def rematch(request: HttpRequest, match_id: UUID) -> HttpResponse:
    with conflicts_as_warnings(request):
        match_id = lobby.rematch(seated_player(request), match_id)
    return redirect("matches:table", match_id)


def create_match(request: HttpRequest, form: MatchForm) -> HttpResponse | None:
    """The way to a new match's table, unless the form is refused."""
    if form.is_valid():
        with refusals_on(form):
            player = player_or_guest(request)
            pack = form.chosen_pack(player)
            match_id = lobby.create(player, pack, **form.settings())
            return redirect("matches:table", match_id)
    return None


def _new_match_form(request: HttpRequest) -> NewMatchForm:
    if "rated" in request.GET and not request.POST:
        shipped = list(library.playable_packs(None))
        return NewMatchForm(None, Offer(shipped), rated=True)
    return form_with_packs(request, NewMatchForm)
