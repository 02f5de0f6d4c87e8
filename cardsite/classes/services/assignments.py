"""Setting work, and changing or deleting it."""

from datetime import datetime
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.db import transaction
from django.db.models import Q, QuerySet

from cardsite.activities import Activity, Settings
from cardsite.classes.activities import ACTIVITIES, offered_activities
from cardsite.classes.models.roster import SchoolClass
from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services.access import classes_taught, memberships_of
from cardsite.classes.services.classes import lock_class
from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound, Refusal, quoted

MOST_ASSIGNMENTS = 200  # For each class.
DUE_YEARS = range(2000, 2100)


class TooManyAssignments(Conflict):
    code = "too_many_assignments"


class AlreadyBegun(Conflict):
    code = "already_begun"


def assignments_set_by(player: Player | None) -> QuerySet[Assignment]:
    return _assignments().filter(school_class__in=classes_taught(player))


def assignments_set_for(player: Player | None) -> QuerySet[Assignment]:
    """A pupil's work, but for that of hidden rooms."""
    return _assignments().filter(_is_for(player))


def assignments_seen_by(player: Player | None) -> QuerySet[Assignment]:
    is_theirs = Q(school_class__in=classes_taught(player))
    return _assignments().filter(is_theirs | _is_for(player))


def find_assignment(rows: QuerySet[Assignment], id_: UUID) -> Assignment:
    if found := rows.filter(pk=id_).first():
        return found
    raise NotFound("You have no such assignment.")


def lock_assignment(assignment: Assignment) -> Assignment:
    rows = Assignment.objects.select_for_update()
    return find_assignment(rows, assignment.pk)


def find_activity(key: str) -> Activity[Any]:
    if key not in (offered := offered_activities()):
        known = ", ".join(offered) or "none"
        message = f"{quoted(key)} is not an activity. This site has {known}."
        raise Refusal(message, "activity")
    return offered[key]


@transaction.atomic
def set_assignment(
    teacher: Player,
    school_class: SchoolClass,
    activity: str,
    settings: Settings,
    draft: UUID | None = None,
    **details: Any,
) -> Assignment:
    """`settings` are as the activity's serializer gives them. A `draft`
    that comes again unchanged finds the assignment that it set before."""
    _check_due(details.get("due"))
    plan = find_activity(activity).plan(teacher, settings, {})
    lock_class(school_class)
    rows = school_class.assignments
    id_ = uuid5(school_class.pk, repr((draft or uuid4(), details, settings)))
    if repeated := rows.filter(pk=id_).first():
        return repeated
    require_room(school_class)
    return rows.create(id=id_, activity=activity, plan=plan, **details)


def require_room(school_class: SchoolClass) -> None:
    if school_class.assignments.count() >= MOST_ASSIGNMENTS:
        raise TooManyAssignments(
            f"A class may have {MOST_ASSIGNMENTS} assignments. Delete one."
        )


@transaction.atomic
def change_assignment(
    teacher: Player, assignment: Assignment, **changes: Any
) -> Assignment:
    """What is asked can change only until the first pupil begins."""
    _check_due(changes.get("due"))
    row = lock_assignment(assignment)
    before = row.plan, row.same_cards
    if (settings := changes.pop("settings", row.settings)) != row.settings:
        row.plan = row.kind.plan(teacher, settings, row.plan)
    for name, value in changes.items():
        setattr(row, name, value)
    if (row.plan, row.same_cards) != before and row.attempts.exists():
        raise AlreadyBegun(
            "A pupil has begun this, so its questions cannot change. "
            "Set a new assignment instead."
        )
    row.save()
    return row


@transaction.atomic
def delete_assignment(assignment: Assignment) -> None:
    row = lock_assignment(assignment)
    delete_work(row.attempts.all())
    row.delete()


def delete_work(attempts: QuerySet[Attempt]) -> None:
    """Delete the rooms' own rows, and with them the attempts."""
    for key in ACTIVITIES:
        model: Any = Attempt._meta.get_field(key).related_model
        model.objects.filter(attempt__in=attempts).delete()


def _assignments() -> QuerySet[Assignment]:
    return Assignment.objects.select_related("school_class")


def _is_for(player: Player | None) -> Q:
    classes = memberships_of(player).values("school_class")
    return Q(school_class__in=classes, activity__in=list(offered_activities()))


def _check_due(due: datetime | None) -> None:
    if due and due.year not in DUE_YEARS:
        first, last = DUE_YEARS[0], DUE_YEARS[-1]
        raise Refusal(f"Give a year from {first} to {last}.", "due")
