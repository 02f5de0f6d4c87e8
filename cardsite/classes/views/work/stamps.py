"""Pages of work ask again every few seconds, and name the stamp they show.

A stamp is a hash that changes whenever what the page shows does.
"""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse

from cardsite.classes.models.roster import Membership
from cardsite.classes.models.work import Assignment
from cardsite.classes.services.results import Grid, scored


def stamp_of_grid(grid: Grid) -> str:
    names = [row.pupil.name for row in grid.rows]
    cells = (standing for row in grid.rows for standing in row.standings)
    progress = [[one.answered for one in cell.attempts] for cell in cells]
    return _hash(list(map(_outline, grid.assignments)), names, progress)


def stamp_of_pupil(place: Membership) -> str:
    """A whole class asks for this at once, so it takes two plain queries."""
    work = place.school_class.assignments.order_by("created")
    made = scored(place.attempts.order_by("created"))
    return _hash(list(map(_outline, work)), [one.finished for one in made])


def if_unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The empty answer for a page that already shows this stamp."""
    is_shown = request.headers.get("Page-Stamp") == stamp
    return HttpResponse(status=204) if is_shown else None


def _outline(row: Assignment) -> object:
    words = row.title, row.description
    return row.pk, words, row.due, row.is_past_due, row.attempts_allowed


def _hash(*state: object) -> str:
    return sha256(repr(state).encode()).hexdigest()[:16]
