"""Pages of work ask again every few seconds, and name the stamp they show."""

from collections.abc import Iterable
from hashlib import sha256

from django.http import HttpRequest, HttpResponse

from cardsite.classes.services.results import Grid, Standing


def stamp_of(standings: Iterable[Standing], also: object = None) -> str:
    """A hash that changes whenever what a page shows of these does."""
    state = [(_outline(one), _progress(one)) for one in standings]
    return sha256(repr((state, also)).encode()).hexdigest()[:16]


def stamp_of_grid(grid: Grid) -> str:
    standings = (standing for row in grid.rows for standing in row.standings)
    names = [row.pupil.name for row in grid.rows]
    return stamp_of(standings, (names, len(grid.assignments)))


def if_unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The empty answer for a page that already shows this stamp."""
    is_shown = request.headers.get("Page-Stamp") == stamp
    return HttpResponse(status=204) if is_shown else None


def _outline(standing: Standing) -> object:
    row = standing.assignment
    return row.pk, row.title, row.due, standing.attempts_left, row.is_past_due


def _progress(standing: Standing) -> object:
    return [attempt.answered for attempt in standing.attempts]
