"""A player's tournaments, a class's, and the form for a new one."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.pages.paging import page_of
from cardsite.players.sessions import current_player, player_or_guest
from trumps.models.matches import MatchStatus
from trumps.services.tournaments import access, entries, organising
from trumps.services.tournaments.classrooms import classrooms
from trumps.views.game_form import form_with_packs
from trumps.views.tournaments.forms import NewTournamentForm
from trumps.views.tournaments.table_calls import draw_live

ON_A_CLASS_PAGE = 3
CLASS_TOO_LARGE = (
    "There are too few places for the whole class, so nobody is entered "
    "yet. They go to the pupils who press Enter first."
)


@shows_and_takes_form
def index(request: HttpRequest) -> HttpResponse:
    form = form_with_packs(request, NewTournamentForm)
    taught = classrooms().taught_by(current_player(request))
    form.offer_classes(taught, request.GET.get("class", ""))
    if form.is_valid():
        with refusals_on(form):
            player = player_or_guest(request)
            pack = form.chosen_pack(player)
            new_id = organising.create(player, pack, **form.settings())
            if organising.leaves_pupils_out(new_id):
                messages.warning(request, CLASS_TOO_LARGE)
            return redirect("tournaments:detail", new_id)
    own = access.tournaments_of(current_player(request))
    context = {"form": form, "page": page_of(request, own, size=10)}
    return render(request, "trumps/tournaments/index.html", context)


@require_safe
def of_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    """The part of a pupil's class page that calls them to their table."""
    player = current_player(request)
    held = access.class_tournaments(player, class_id)
    latest = list(held.order_by("-created")[:ON_A_CLASS_PAGE])
    playing = held.filter(status=MatchStatus.PLAYING).order_by("-created")
    games = (entries.playing_match(player, each) for each in playing)
    return draw_live(
        request,
        "trumps/tournaments/of_class.html",
        {"tournaments": latest},
        shows=[(each.pk, each.status, each.round) for each in latest],
        your_match=next(filter(None, games), None),
    )
