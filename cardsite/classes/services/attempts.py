"""Starting an assignment, and what a pupil still has to do."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services import assignments
from cardsite.classes.services.access import memberships_of, teaches
from cardsite.classes.services.results import (
    Standing,
    scored,
    standings_in,
    with_answers,
)
from cardsite.players.models import Player
from cardsite.refusals import Conflict, Forbidden


class PastDue(Conflict):
    code = "past_due"


class NoAttemptsLeft(Conflict):
    code = "no_attempts_left"


def attempts_by(player: Player | None) -> QuerySet[Attempt]:
    places = memberships_of(player)
    return scored(Attempt.objects.filter(membership__in=places))


def attempts_seen_by(
    player: Player | None, assignment: Assignment
) -> QuerySet[Attempt]:
    """With their answers: a teacher's pupils', or a pupil's own."""
    if teaches(player, assignment.school_class_id):
        return with_answers(scored(Attempt.objects.all()), assignment)
    return with_answers(attempts_by(player), assignment)


def standings_of(
    player: Player | None, work: Iterable[Assignment]
) -> list[Standing]:
    """How a pupil stands with each of some assignments."""
    rows = list(work)
    return standings_in(rows, attempts_by(player).filter(assignment__in=rows))


def work_due(player: Player | None) -> QuerySet[Assignment]:
    """What a pupil can start or has yet to finish, the soonest due first."""
    made = attempts_by(player).filter(assignment=OuterRef("pk"))
    is_open = Q(due=None) | Q(due__gt=timezone.now())
    is_unfinished = Exists(made.filter(Q(finished_at=None)))
    rows = assignments.assignments_set_for(player)
    due = rows.filter((is_open & ~Exists(made)) | is_unfinished)
    return due.order_by(F("due").asc(nulls_last=True), "created")


@transaction.atomic
def start_attempt(
    player: Player, assignment: Assignment
) -> tuple[Attempt, bool]:
    """The attempt that is unfinished, or else a new one; and whether new."""
    row = assignments.lock_assignment(assignment)
    place = memberships_of(player).filter(school_class=row.school_class_id)
    if not (membership := place.first()):
        raise Forbidden("Only a pupil makes attempts. A teacher has trials.")
    [standing] = standings_of(player, [row])
    if standing.unfinished:
        return standing.unfinished, False
    _check_may_start(standing)
    number = standing.attempts_made + 1
    work = _deal(player, row, number)
    details = {row.activity: work, "out_of": row.kind.size(work)}
    made = row.attempts.create(membership=membership, number=number, **details)
    return attempts_by(player).get(pk=made.pk), True


def start_trial(teacher: Player, assignment: Assignment) -> Any:
    """The room's row for a first attempt, which counts for nothing."""
    return _deal(teacher, assignment, 1)


def _deal(player: Player, assignment: Assignment, number: int) -> Any:
    activity = assignments.find_activity(assignment.activity)
    return activity.start(player, assignment.plan, assignment.seed_for(number))


def _check_may_start(standing: Standing) -> None:
    if standing.assignment.is_past_due:
        raise PastDue("This assignment is past its due time.")
    if not standing.attempts_left:
        raise NoAttemptsLeft("You have made every attempt that is allowed.")
