"""Starting a pass-and-play game or its rematch, and deleting one."""

from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from trumps.services.matches import passing
from trumps.views.game_form import form_with_packs
from trumps.views.matches.play import conflicts_as_warnings, seated_player
from trumps.views.passing.forms import NewGameForm


@shows_and_takes_form
def index(request: HttpRequest) -> HttpResponse:
    form = form_with_packs(request, NewGameForm)
    if form.is_valid():
        with refusals_on(form):
            player = player_or_guest(request)
            pack = form.chosen_pack(player)
            game_id = passing.create(player, pack, **form.settings())
            return redirect("passing:table", game_id)
    page = page_of(request, passing.games_of(current_player(request)), size=10)
    if page.rows and not form.is_bound:
        form.start_from(page.rows[0])
        if "pack" not in request.GET:
            form.choose_pack_of(page.rows[0])
    context = {"form": form, "page": page}
    return render(request, "trumps/passing/index.html", context)


@require_POST
def rematch(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with conflicts_as_warnings(request):
        game_id = passing.rematch(seated_player(request), game_id)
    return redirect("passing:table", game_id)


@require_POST
def delete(request: HttpRequest, game_id: UUID) -> HttpResponse:
    with suppress(passing.NoSuchGame):  # A double click.
        passing.delete(seated_player(request), game_id)
    return redirect("passing:index")
