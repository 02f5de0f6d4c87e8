"""The list of a player's classes, and each one's first page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardsite.classes.services import access
from cardsite.players.sessions import current_player


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {
        "taught": access.classes_taught(player).order_by("name"),
        "places": access.memberships_of(player).order_by("created"),
    }
    return render(request, "classes/index.html", context)


@require_safe
def detail(request: HttpRequest, class_id: UUID) -> HttpResponse:
    """A pupil's page of the class. A teacher is sent on to the register."""
    player = current_player(request)
    if access.classes_taught(player).filter(pk=class_id).exists():
        return redirect("classes:pupils", class_id)
    place = access.own_membership(player, class_id)
    context = {"school_class": place.school_class, "membership": place}
    return render(request, "classes/pupil_home.html", context)
