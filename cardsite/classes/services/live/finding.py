"""Who may see a live quiz."""

from uuid import UUID

from django.db.models import QuerySet

from cardsite.classes.models.live import LiveQuiz
from cardsite.classes.services import access
from cardsite.players.models import Player
from cardsite.refusals import NotFound

NO_QUIZ = "You have no such live quiz."


def quizzes_run_by(player: Player | None) -> QuerySet[LiveQuiz]:
    classes = access.classes_taught(player)
    return LiveQuiz.objects.filter(school_class__in=classes)


def quizzes_seen_by(player: Player | None) -> QuerySet[LiveQuiz]:
    return LiveQuiz.objects.filter(school_class__in=access.classes_of(player))


def find_live_quiz(rows: QuerySet[LiveQuiz], quiz_id: UUID) -> LiveQuiz:
    try:
        return rows.get(pk=quiz_id)
    except LiveQuiz.DoesNotExist:
        raise NotFound(NO_QUIZ) from None


def lock_quiz(quiz_id: UUID) -> LiveQuiz:
    """So an answer is stored either before a reveal, or not at all."""
    return find_live_quiz(LiveQuiz.objects.select_for_update(), quiz_id)


def latest_quiz(class_id: UUID) -> LiveQuiz | None:
    return newest_first(class_id).first()


def newest_first(class_id: UUID) -> QuerySet[LiveQuiz]:
    return LiveQuiz.objects.filter(school_class=class_id).order_by("-created")
