"""A tournament's page, its projector, and its tables as others see them."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from cardsite.api.downloads import csv_download
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.polling import shown_stamp
from cardsite.pages.swaps import load_page
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Refusal
from trumps.services.matches.watching import Replay
from trumps.services.tournaments import access, entries
from trumps.services.tournaments.results import results_csv
from trumps.services.tournaments.scoreboard import Scoreboard, catch_up_and_see
from trumps.views.matches.replay import ReplayScene, number_asked
from trumps.views.tournaments.forms import EntryForm, SheetForm
from trumps.views.tournaments.table_calls import draw_live, is_called_to


@shows_and_takes_form
def detail(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """The one link: people enter here, wait here, and are sent to play."""
    board = catch_up_and_see(current_player(request), tournament_id)
    form = EntryForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            nickname = form.cleaned_data["nickname"]
            player = player_or_guest(request)
            entries.join_as(player, board.tournament, nickname)
            return redirect(board.tournament)
    if is_called_to(request, board.your_match) and not shown_stamp(request):
        return redirect("matches:table", board.your_match)
    return _draw_detail(request, board, form)


@require_safe
def onward(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    """Leave a finished game for the standings, and so for the next table."""
    player = current_player(request)
    url = access.visible_tournament(player, tournament_id).get_absolute_url()
    return load_page(request, url)


@require_safe
def projector(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    board = catch_up_and_see(current_player(request), tournament_id)
    shows = board.tournament.version, board.game_versions
    template = "trumps/tournaments/projector.html"
    return draw_live(request, template, _context(request, board), shows)


@require_safe
def table(
    request: HttpRequest, tournament_id: UUID, number: int
) -> HttpResponse:
    """A table as it is now, or the replay of the game that a link names."""
    board = catch_up_and_see(current_player(request), tournament_id)
    table, game = board.table(number), number_asked(request, "game")
    is_live = game is None and not table.pairing.finished
    context = _context(request, board) | {"table": table, "is_live": is_live}
    if table.games:
        replay = Replay.for_onlooker(
            current_player(request),
            table.game(game),
            number_asked(request, "round"),
        )
        context |= {"view": replay, "scene": ReplayScene(replay)}
    # A replay stays as it is drawn, and polls only for the player's call.
    shows = game or (table.pairing.results, [g.version for g in table.games])
    template = "trumps/tournaments/table.html"
    return draw_live(request, template, context, shows, board.your_match)


@require_safe
def export(request: HttpRequest, tournament_id: UUID) -> HttpResponseBase:
    board = catch_up_and_see(current_player(request), tournament_id)
    if not (form := SheetForm(request.GET)).is_valid():
        raise Refusal("The results come as “standings” or as “games”.")
    sheet = form.cleaned_data["sheet"] or "standings"
    return csv_download(*results_csv(board, sheet))


def _draw_detail(
    request: HttpRequest, board: Scoreboard, form: EntryForm
) -> HttpResponse:
    latest = board.tournament.round
    round = min(number_asked(request, "round") or latest, latest)
    context = _context(request, board) | {
        "form": form,
        "round": round,
        "tables": lambda: board.tables_of(round),  # Not for an idle poll.
    }
    template = "trumps/tournaments/detail.html"
    shows = board.tournament.version
    return draw_live(request, template, context, shows, board.your_match)


def _context(request: HttpRequest, board: Scoreboard) -> dict[str, Any]:
    link = request.build_absolute_uri(board.tournament.get_absolute_url())
    return {"board": board, "tournament": board.tournament, "link": link}
