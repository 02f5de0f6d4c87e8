"""Answering a stored quiz: a prediction, or a drill that was set."""

from typing import TypeVar
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound, blamed_on
from game.models.quizzes import Quiz
from game.rules.asked import Asked
from game.rules.round import StalePosition

Kind = TypeVar("Kind", bound=Quiz)


class QuizFinished(Conflict):
    code = "quiz_finished"


def quizzes_of(model: type[Kind], player: Player | None) -> QuerySet[Kind]:
    rows = model._default_manager.all()
    return rows.filter(player=player) if player else rows.none()


def find_quiz(
    model: type[Kind], player: Player | None, id_: UUID, *, lock: bool = False
) -> Kind:
    rows = quizzes_of(model, player).filter(pk=id_)
    if quiz := (rows.select_for_update() if lock else rows).first():
        return quiz
    raise NotFound("There is no such quiz.")


@transaction.atomic
def answer_quiz(quiz: Quiz, answer: str, position: int | None = None) -> Asked:
    """Mark the open question. Text that is no answer costs no turn."""
    quiz = find_quiz(type(quiz), quiz.player, quiz.pk, lock=True)
    question = _open_question(quiz, position)
    with blamed_on("answer"):
        quiz.responses.append(question.read(answer))
    marked: Asked = quiz.answers[-1]
    quiz.answered += 1
    quiz.number_correct += marked.correct
    quiz.finished_at = timezone.now() if quiz.finished else None
    quiz.save()
    return marked


def _open_question(quiz: Quiz, position: int | None) -> Asked:
    question: Asked | None = quiz.open_question
    if question is None:
        raise QuizFinished("Every question has been answered.")
    if position not in (None, question.position):
        raise StalePosition(
            f"The quiz is at question {question.position}, not {position}."
        )
    return question
