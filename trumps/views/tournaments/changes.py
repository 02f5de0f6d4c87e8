"""What entrants and organisers do from a tournament's page."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from cardsite.players.sessions import current_player
from cardsite.refusals import Refusal
from trumps.models.tournaments import Tournament
from trumps.services.tournaments import access, deletion, entries, organising
from trumps.views.matches.play import conflicts_as_warnings
from trumps.views.tournaments.forms import WithdrawalForm


@require_POST
def withdraw(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    if not (form := WithdrawalForm(request.POST)).is_valid():
        raise Refusal("Choose one of the entrants.")
    player, number = current_player(request), form.cleaned_data["entrant"]
    with conflicts_as_warnings(request), suppress(entries.NotEntered):
        entries.withdraw(player, tournament_id, number)
    return redirect("tournaments:detail", tournament_id)


@require_POST
def start(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with (
        conflicts_as_warnings(request),
        suppress(organising.TournamentStarted),
    ):
        organising.start(tournament)
    from_projector = "projector" in request.POST
    page = "tournaments:projector" if from_projector else "tournaments:detail"
    return redirect(page, tournament_id)


@require_POST
def end(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    tournament = _organised(request, tournament_id)
    with conflicts_as_warnings(request):
        organising.end_after_this_round(tournament)
    return redirect("tournaments:detail", tournament_id)


@require_POST
def delete(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    deletion.delete_tournament(_organised(request, tournament_id))
    messages.success(request, "The tournament is deleted.")
    return redirect("tournaments:index")


def _organised(request: HttpRequest, tournament_id: UUID) -> Tournament:
    return access.organised_tournament(current_player(request), tournament_id)
