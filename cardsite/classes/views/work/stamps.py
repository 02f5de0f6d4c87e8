"""The stamps of the pages of work, which poll."""

from cardsite.classes.models.roster import Membership
from cardsite.classes.models.work import Assignment
from cardsite.classes.services.results import Grid, scored
from cardsite.pages.polling import stamp_of


def stamp_of_grid(grid: Grid) -> str:
    names = [row.pupil.name for row in grid.rows]
    cells = (standing for row in grid.rows for standing in row.standings)
    progress = [[one.answered for one in cell.attempts] for cell in cells]
    return stamp_of(list(map(_outline, grid.assignments)), names, progress)


def stamp_of_pupil(place: Membership) -> str:
    """A whole class asks for this at once, so it takes two plain queries."""
    work = place.school_class.assignments.order_by("created")
    made = scored(place.attempts.order_by("created"))
    return stamp_of(list(map(_outline, work)), [one.finished for one in made])


def _outline(row: Assignment) -> object:
    words = row.title, row.description
    return row.pk, words, row.due, row.is_past_due, row.attempts_allowed
