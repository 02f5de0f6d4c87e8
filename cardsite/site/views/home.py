from random import Random
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cardsite.classes.services.access import classes_taught, memberships_of
from cardsite.classes.services.attempts import standings_of, work_due
from cardsite.classes.views.live.phone import calls_to
from cardsite.pages.faces import draw_faces
from cardsite.pages.rooms import shown_rooms
from cardsite.players.models import Player
from cardsite.players.sessions import current_player
from game.services.drills import due_count
from trumps.rules.battle import roll_hero
from trumps.services.matches.invitations import challenges_to
from trumps.services.matches.turns import seats_on_turn
from trumps.views.trading_cards import hero_face

CLASSES_SHOWN = 6


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    heroes = [hero_face(roll_hero(Random(seed))) for seed in (0, 1, 5)]
    player = current_player(request)
    context = _waiting_for(player) | _classes_of(player) if player else {}
    return render(request, "site/home.html", context | {"heroes": heroes})


def _waiting_for(player: Player) -> dict[str, Any]:
    rooms, waiting = shown_rooms(), {}
    if "guess" in rooms:
        waiting["due"] = due_count(player)
    if "trumps" in rooms:
        waiting["turns"] = seats_on_turn(player).count()
        waiting["challenges"] = challenges_to(player).count()
    return waiting


def _classes_of(player: Player) -> dict[str, Any]:
    taught = classes_taught(player).order_by("name")[:CLASSES_SHOWN]
    context: dict[str, Any] = {"taught": taught}
    if places := memberships_of(player):
        context["live_calls"] = calls_to(places)
        context["work_due"] = standings_of(player, work_due(player))
    return context


@login_not_required
@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600)
def faces(request: HttpRequest) -> HttpResponse:
    return HttpResponse(draw_faces(), content_type="image/svg+xml")
