"""What a class has scored. Each function takes a fixed number of queries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from statistics import fmean

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils.text import slugify

from cardsite.activities import Mark
from cardsite.admission import heavy
from cardsite.classes.activities import ACTIVITIES
from cardsite.classes.misses import Miss, most_missed
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services.access import pupils_of

CSV_COLUMNS = ["{}", "{}: out of", "{}: attempts", "{}: status"]


@dataclass(frozen=True)
class Standing:
    """One pupil's attempts at one assignment, in order."""

    assignment: Assignment
    attempts: list[Attempt]

    @cached_property
    def best(self) -> Attempt | None:
        """The best finished attempt, if any is. Of equals, the earliest."""
        merit = attrgetter("finished", "percent")
        return max(self.attempts, key=merit, default=None)

    @property
    def unfinished(self) -> Attempt | None:
        return next((one for one in self.attempts if not one.finished), None)

    @property
    def attempts_made(self) -> int:
        return len(self.attempts)

    @property
    def attempts_left(self) -> int:
        return max(0, self.assignment.attempts_allowed - self.attempts_made)

    @property
    def may_start(self) -> bool:
        return self.attempts_left > 0 and not self.assignment.is_past_due


@dataclass(frozen=True)
class Row:
    pupil: Membership
    standings: list[Standing]  # One for each assignment.

    @property
    def begun(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.attempts]


@dataclass(frozen=True)
class Column:
    assignment: Assignment
    standings: list[Standing]  # One for each pupil.

    @cached_property
    def finished(self) -> list[Attempt]:
        bests = (standing.best for standing in self.standings)
        return [best for best in bests if best and best.finished]

    @property
    def average(self) -> float | None:
        """The mean percentage of the pupils who have finished."""
        percents = [best.percent for best in self.finished]
        return fmean(percents) if percents else None


@dataclass(frozen=True)
class Grid:
    assignments: list[Assignment]
    rows: list[Row]

    @cached_property
    def columns(self) -> list[Column]:
        return [
            Column(assignment, [row.standings[index] for row in self.rows])
            for index, assignment in enumerate(self.assignments)
        ]


def scored(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    """The attempts with their scores, which only the rooms' rows hold."""
    sources = {
        "score": [f"{key}__number_correct" for key in ACTIVITIES],
        "answered": [
            f"{k}__{a.answered_field}" for k, a in ACTIVITIES.items()
        ],
        "finished_at": [f"{key}__finished_at" for key in ACTIVITIES],
    }
    columns = {name: Coalesce(*paths) for name, paths in sources.items()}
    return attempts.annotate(**columns)


def standings_in(
    work: list[Assignment], attempts: Iterable[Attempt]
) -> list[Standing]:
    """One pupil's scored attempts, sorted under their assignments."""
    standings = {one.pk: Standing(one, []) for one in work}
    for attempt in sorted(attempts, key=lambda one: one.number):
        standing = standings[attempt.assignment_id]
        attempt.assignment = standing.assignment
        standing.attempts.append(attempt)
    return list(standings.values())


def grid_of(school_class: SchoolClass, work: list[Assignment]) -> Grid:
    made = defaultdict(list)
    for attempt in scored(Attempt.objects.filter(assignment__in=work)):
        made[attempt.membership_id].append(attempt)
    pupils = pupils_of(school_class)
    return Grid(work, [Row(p, standings_in(work, made[p.pk])) for p in pupils])


@heavy
def whole_grid(school_class: SchoolClass) -> Grid:
    work = school_class.assignments.order_by("created")
    return grid_of(school_class, list(work))


def with_answers(
    attempts: QuerySet[Attempt], assignment: Assignment
) -> QuerySet[Attempt]:
    """Those at this assignment, with all that `marks_of` reads."""
    key, answer_rows = assignment.activity, assignment.kind.answer_rows
    rows = attempts.filter(assignment=assignment)
    rows = rows.select_related("assignment", "membership", key)
    return (
        rows.prefetch_related(f"{key}__{answer_rows}") if answer_rows else rows
    )


def marks_of(attempt: Attempt) -> list[Mark]:
    return list(attempt.assignment.kind.marks(attempt.work))


@heavy
def misses_in(assignment: Assignment) -> list[Miss]:
    """Of first attempts, which show what the class knew unprompted."""
    firsts = with_answers(Attempt.objects.filter(number=1), assignment)
    attempts = firsts.order_by("created")
    marks = (mark for attempt in attempts for mark in marks_of(attempt))
    return most_missed(marks, assignment.same_cards)


def results_csv(
    school_class: SchoolClass,
) -> tuple[str, Iterator[list[object]]]:
    """The name and the rows of the export."""
    name = slugify(school_class.name, allow_unicode=True) or "class"
    return f"{name}-results", _csv_rows(whole_grid(school_class))


def _csv_rows(grid: Grid) -> Iterator[list[object]]:
    titles = [c.format(one) for one in grid.assignments for c in CSV_COLUMNS]
    yield ["Name", *titles]
    for row in grid.rows:
        cells = (cell for one in row.standings for cell in _csv_cells(one))
        yield [row.pupil.name, *cells]


def _csv_cells(standing: Standing) -> list[object]:
    """A score stands apart from its total, since 3/10 would be a date."""
    if not (best := standing.best):
        return ["", "", 0, "not started"]
    done = "late" if best.late else "finished"
    status = done if best.finished else "unfinished"
    return [best.score, best.out_of, standing.attempts_made, status]
