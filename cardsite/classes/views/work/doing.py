"""A pupil's work: what their pages list, and the button that starts it."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from cardsite.classes.models.roster import Membership
from cardsite.classes.services import assignments, attempts
from cardsite.classes.views.live.phone import calls_to
from cardsite.classes.views.work.stamps import stamp_of_pupil
from cardsite.pages.polling import if_unchanged
from cardsite.players.sessions import current_player, player_or_guest
from cardsite.refusals import Conflict


def pupil_home(request: HttpRequest, place: Membership) -> HttpResponse:
    """A pupil's page of a class: what is due, and then the rest."""
    if unchanged := if_unchanged(request, stamp := stamp_of_pupil(place)):
        return unchanged
    context: dict[str, Any] = {
        "school_class": place.school_class,
        "membership": place,
        "live_calls": calls_to([place]),
    }
    context |= {"stamp": stamp, **_work_in(place)}
    return render(request, "classes/pupil_home.html", context)


def _work_in(place: Membership) -> dict[str, Any]:
    player, in_class = place.player, {"school_class": place.school_class_id}
    due = attempts.work_due(player).filter(**in_class)
    rows = assignments.assignments_set_for(player).filter(**in_class)
    earlier = rows.exclude(pk__in=due.values("pk")).order_by("-created")
    return {
        "work_due": attempts.standings_of(player, due),
        "earlier_work": attempts.standings_of(player, earlier),
    }


@require_POST
def start_work(
    request: HttpRequest, class_id: UUID, assignment_id: UUID
) -> HttpResponse:
    rows = assignments.assignments_set_for(current_player(request))
    in_class = rows.filter(school_class=class_id)
    row = assignments.find_assignment(in_class, assignment_id)
    try:
        attempt, _ = attempts.start_attempt(player_or_guest(request), row)
    except Conflict as refusal:
        messages.warning(request, str(refusal))
        return redirect("classes:detail", class_id)
    return redirect(attempt.work_url)
