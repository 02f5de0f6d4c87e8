"""The list of a player's classes, and each one's first page."""

from uuid import UUID

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from cardsite.classes.services import access, classes
from cardsite.classes.views.roster_forms import ClassForm
from cardsite.classes.views.work.doing import pupil_home
from cardsite.pages.forms import refusals_on, shows_and_takes_form
from cardsite.players.sessions import current_player


@shows_and_takes_form
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = ClassForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            made = classes.create_class(player, form.cleaned_data["name"])
            return redirect("classes:pupils", made.pk)
    taught = access.classes_taught(player).annotate(size=Count("memberships"))
    context = {
        "form": form,
        "taught": taught.order_by("name"),
        "places": access.memberships_of(player).order_by("created"),
    }
    return render(request, "classes/index.html", context)


@require_safe
def own(request: HttpRequest) -> HttpResponse:
    """Leads a pupil to their class, so that a link to it needs no query."""
    if place := access.memberships_of(current_player(request)).first():
        return redirect("classes:detail", place.school_class_id)
    return redirect("classes:index")


@require_safe
def detail(request: HttpRequest, class_id: UUID) -> HttpResponse:
    """A pupil's page of the class. A teacher is sent on to the register."""
    player = current_player(request)
    if player is None or (player.is_guest and not player.is_pupil):
        return render(request, "classes/signed_out.html", status=404)
    if access.teaches(player, class_id):
        return redirect("classes:pupils", class_id)
    return pupil_home(request, access.own_membership(player, class_id))
