"""The teacher's part: starting a live quiz, stepping it on, and ending it."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format

from cardsite.activities import Settings
from cardsite.classes.activities import offered_live
from cardsite.classes.models.live import LiveQuiz, Stage
from cardsite.classes.models.roster import SchoolClass
from cardsite.classes.models.work import Assignment, Attempt
from cardsite.classes.services.assignments import require_room
from cardsite.classes.services.classes import lock_class
from cardsite.classes.services.live.finding import lock_quiz
from cardsite.classes.services.live.screens import replies_in
from cardsite.live_activities import LiveActivity
from cardsite.players.models import Player
from cardsite.refusals import Conflict, Refusal, quoted

LONGEST_PAUSE = timedelta(hours=2)


class StaleStep(Conflict):
    code = "stale_step"


def find_live_activity(key: str) -> LiveActivity:
    if key not in (offered := offered_live()):
        known = ", ".join(offered) or "none"
        message = f"{quoted(key)} cannot be run live. This site has {known}."
        raise Refusal(message, "activity")
    return offered[key]


def start_quiz(
    teacher: Player,
    school_class: SchoolClass,
    activity: str,
    settings: Settings,
    title: str = "",
) -> LiveQuiz:
    """`settings` are as the activity's serializer gives them."""
    kind = find_live_activity(activity)
    quiz = LiveQuiz(
        school_class=school_class,
        title=title or _usual_title(kind, teacher),
        activity=activity,
        plan=kind.activity.plan(teacher, settings, {}),
    )
    quiz.questions = kind.deal(quiz.plan, _assignment_for(quiz).seed_for(1))
    return _put_on(quiz)


@transaction.atomic
def advance(quiz_id: UUID, step: int) -> LiveQuiz:
    """Go on from `step`: ask, reveal, ask the next, and at last finish."""
    quiz = lock_quiz(quiz_id)
    if not quiz.is_running or quiz.step != step:
        raise StaleStep(f"The quiz is not at step {step}.")
    if quiz.revealed == quiz.size:
        return finish(quiz_id)
    quiz.step, quiz.stepped_at = step + 1, timezone.now()
    quiz.save(update_fields=["step", "stepped_at"])
    return quiz


@transaction.atomic
def finish(quiz_id: UUID) -> LiveQuiz:
    """Put the result in the grid. An open question counts if anyone has
    answered it. Finishing again changes nothing."""
    quiz = lock_quiz(quiz_id)
    if quiz.stage is Stage.ASKING:
        answers = quiz.seats.values_list("answers", flat=True)
        quiz.step += 1 if any(str(quiz.position) in a for a in answers) else -1
    if quiz.is_running:
        quiz.is_running, quiz.assignment = False, _record(quiz)
        quiz.save(update_fields=["step", "is_running", "assignment"])
    return quiz


def any_abandoned() -> bool:
    return _abandoned().exists()


def finish_abandoned() -> None:
    """A teacher who only closed the laptop still gets the result."""
    for quiz_id in _abandoned().values_list("pk", flat=True):
        finish(quiz_id)


def _usual_title(kind: LiveActivity, teacher: Player) -> str:
    """With its day, which tells one week's column from the next."""
    with timezone.override(teacher.time_zone):
        day = date_format(timezone.localdate(), "j M")
    return f"Live: {kind.title} ({day})"


def _abandoned() -> QuerySet[LiveQuiz]:
    since = timezone.now() - LONGEST_PAUSE
    return LiveQuiz.objects.filter(is_running=True, stepped_at__lt=since)


@transaction.atomic
def _put_on(quiz: LiveQuiz) -> LiveQuiz:
    """It ends the class's running quiz, unless that is this one, unbegun."""
    lock_class(quiz.school_class)
    quizzes = quiz.school_class.live_quizzes
    if old := quizzes.filter(is_running=True).first():
        if (old.step, old.title, old.plan) == (0, quiz.title, quiz.plan):
            return old
        finish(old.pk)
    require_room(quiz.school_class)
    quizzes.filter(assignment=None).delete()  # Nobody answered those.
    quiz.created = timezone.now()  # Under the lock, so that it is the latest.
    quiz.save()
    return quiz


def _record(quiz: LiveQuiz) -> Assignment | None:
    """Only now do the rooms get rows, since their routes tell the answers."""
    seats = list(quiz.seats.exclude(answers={}).select_related("membership"))
    if not seats:
        return None
    replies = {
        seat.membership.player_id: [*replies_in(quiz, seat.answers).values()]
        for seat in seats
    }
    works = quiz.kind.record(quiz.plan, replies)
    assignment = _assignment_for(quiz)
    assignment.save()
    Attempt.objects.bulk_create(
        Attempt(
            assignment=assignment,
            membership=seat.membership,
            number=1,
            out_of=seat.out_of,
            **{quiz.activity: work},
        )
        for seat, work in zip(seats, works, strict=True)
    )
    return assignment


def _assignment_for(quiz: LiveQuiz) -> Assignment:
    """It is due at once. A later due time lets the absent have its cards."""
    return Assignment(
        school_class_id=quiz.school_class_id,
        title=quiz.title,
        activity=quiz.activity,
        plan=quiz.plan,
        seed=quiz.seed,
        due=timezone.now(),
    )
