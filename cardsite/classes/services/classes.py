"""Making and naming a class, and choosing who teaches it."""

from uuid import UUID

from django.db import transaction

from cardsite.classes.models.roster import CLASS_NAME_LENGTH, SchoolClass
from cardsite.classes.services.access import NO_CLASS, classes_taught
from cardsite.players.details import can_be_seen, name_key
from cardsite.players.models import Player
from cardsite.players.services import lock_player
from cardsite.refusals import Conflict, Forbidden, NotFound, Refusal, quoted

MOST_CLASSES = 100
MOST_TEACHERS = 10


class TooManyClasses(Conflict):
    code = "too_many_classes"


class LastTeacher(Conflict):
    code = "last_teacher"


@transaction.atomic
def create_class(teacher: Player | None, name: str) -> SchoolClass:
    if teacher is None or teacher.is_guest:
        raise Forbidden("You need an account to make a class. Sign up first.")
    lock_player(teacher)
    if classes_taught(teacher).count() >= MOST_CLASSES:
        raise TooManyClasses(
            f"You teach {MOST_CLASSES} classes, which is the most allowed. "
            "Delete or leave one first."
        )
    school_class = SchoolClass.objects.create(name=_read_class_name(name))
    school_class.teachers.add(teacher)
    return school_class


def rename_class(school_class: SchoolClass, name: str) -> None:
    school_class.name = _read_class_name(name)
    school_class.save(update_fields=["name"])


def lock_class(school_class: SchoolClass) -> None:
    """Make changes to a class's people and work run in turn."""
    row = SchoolClass.objects.filter(pk=school_class.pk)
    # Work that is stored meanwhile only refers to the row, and need not wait.
    if not row.select_for_update(no_key=True).exists():
        raise NotFound(NO_CLASS)


@transaction.atomic
def add_teacher(school_class: SchoolClass, username: str) -> Player:
    """The new teacher can do all that the first can."""
    lock_class(school_class)
    teacher = _account_named(username)
    if school_class.memberships.filter(player=teacher).exists():
        message = f"{quoted(username)} is a pupil of this class."
        raise Refusal(message, "username")
    if school_class.teachers.exclude(pk=teacher.pk).count() >= MOST_TEACHERS:
        raise Conflict(f"A class may have {MOST_TEACHERS} teachers.")
    school_class.teachers.add(teacher)
    return teacher


@transaction.atomic
def remove_teacher(school_class: SchoolClass, teacher_id: UUID) -> Player:
    lock_class(school_class)
    teacher = school_class.teachers.filter(pk=teacher_id).first()
    if teacher is None:
        raise NotFound("The class has no such teacher.")
    if school_class.teachers.count() == 1:
        raise LastTeacher(
            "A class needs a teacher. Add another first, or delete the class."
        )
    school_class.teachers.remove(teacher)
    return teacher


def _read_class_name(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) <= CLASS_NAME_LENGTH and can_be_seen(name):
        return name
    message = f"Give a name of 1 to {CLASS_NAME_LENGTH} visible characters."
    raise Refusal(message, "name")


def _account_named(username: str) -> Player:
    accounts = Player.objects.filter(is_active=True)
    if found := accounts.filter(username_key=name_key(username)).first():
        return found
    raise Refusal(
        f"No account is named {quoted(username)}. Ask for the username that "
        "they sign in with.",
        "username",
    )
