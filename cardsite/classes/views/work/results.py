"""The teacher's pages of results, which fill in as pupils answer."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from cardsite.api.downloads import csv_download
from cardsite.classes.models.work import Assignment
from cardsite.classes.services import access, attempts, results
from cardsite.classes.views.work.setting import taught_assignment
from cardsite.classes.views.work.stamps import stamp_of_grid
from cardsite.pages.paging import page_of
from cardsite.pages.polling import if_unchanged
from cardsite.players.sessions import current_player
from cardsite.refusals import Unavailable

COLUMNS = 10


@require_safe
def grid_page(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.taught_class(current_player(request), class_id)
    page = page_of(request, school_class.assignments.all(), size=COLUMNS)
    grid = results.grid_of(school_class, page.rows)
    if unchanged := if_unchanged(request, stamp := stamp_of_grid(grid)):
        return unchanged
    context = {"school_class": school_class, "page": page, "grid": grid}
    return render(
        request, "classes/work/grid.html", context | {"stamp": stamp}
    )


@require_safe
def assignment_page(request: HttpRequest, **ids: UUID) -> HttpResponse:
    assignment = taught_assignment(request, **ids)
    grid = results.grid_of(assignment.school_class, [assignment])
    if unchanged := if_unchanged(request, stamp := stamp_of_grid(grid)):
        return unchanged
    class_page = reverse("classes:detail", args=[assignment.school_class_id])
    context = {
        "school_class": assignment.school_class,
        "assignment": assignment,
        "grid": grid,
        "link": request.build_absolute_uri(class_page),
    }
    context |= _misses(assignment, stamp)
    return render(request, "classes/work/assignment.html", context)


def _misses(assignment: Assignment, stamp: str) -> dict[str, object]:
    """A busy server leaves them out, and the stamp too, so a poll asks."""
    try:
        return {"misses": results.misses_in(assignment), "stamp": stamp}
    except Unavailable:
        return {"is_busy": True, "stamp": ""}


@require_safe
def attempts_page(
    request: HttpRequest, class_id: UUID, assignment_id: UUID, pupil_id: UUID
) -> HttpResponse:
    teacher = current_player(request)
    assignment = taught_assignment(request, class_id, assignment_id)
    pupil = access.taught_pupil(teacher, class_id, pupil_id)
    made = attempts.attempts_seen_by(teacher, assignment)
    theirs = made.filter(membership=pupil).order_by("-number")
    context = {
        "school_class": assignment.school_class,
        "assignment": assignment,
        "pupil": pupil,
        "attempts": [(one, results.marks_of(one)) for one in theirs],
    }
    return render(request, "classes/work/attempts.html", context)


@require_safe
def export(request: HttpRequest, class_id: UUID) -> HttpResponseBase:
    school_class = access.taught_class(current_player(request), class_id)
    return csv_download(*results.results_csv(school_class))
