"""A pupil's part: coming to a live quiz, and answering it."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cardsite.classes.models.live import LiveQuiz, LiveSeat, Stage
from cardsite.classes.models.roster import Membership
from cardsite.classes.services.live.finding import NO_QUIZ, lock_quiz
from cardsite.commits import shares_commit
from cardsite.refusals import Conflict, NotFound, Refusal, quoted


class QuestionClosed(Conflict):
    code = "question_closed"


class AlreadyAnswered(Conflict):
    code = "already_answered"


@shares_commit
@transaction.atomic
def take_seat(place: Membership, quiz_id: UUID) -> LiveQuiz:
    """Be counted as here. A first answer does this too."""
    quiz = _lock_own(place, quiz_id)
    if quiz.is_running:
        _seat_at(quiz, place)
    return quiz


@shares_commit
@transaction.atomic
def answer_live(
    place: Membership, quiz_id: UUID, position: int, answer: str
) -> LiveQuiz:
    """The first answer stands. The same one again changes nothing."""
    quiz = _lock_own(place, quiz_id)
    seat = _seat_at(quiz, place)
    earlier, _ = seat.answers.get(str(position), (None, 0))
    if earlier is None:
        _check_answer(quiz, position, answer)
        seconds = (timezone.now() - quiz.stepped_at).total_seconds()
        seat.answers[str(position)] = answer, round(max(0, seconds), 2)
        seat.save(update_fields=["answers"])
    elif earlier != answer:
        raise AlreadyAnswered("You have answered this question.")
    return quiz


def _lock_own(place: Membership, quiz_id: UUID) -> LiveQuiz:
    quiz = lock_quiz(quiz_id)
    if quiz.school_class_id != place.school_class_id:
        raise NotFound(NO_QUIZ)
    return quiz


def _seat_at(quiz: LiveQuiz, place: Membership) -> LiveSeat:
    arrival = {"missed": quiz.revealed}
    return quiz.seats.get_or_create(membership=place, defaults=arrival)[0]


def _check_answer(quiz: LiveQuiz, position: int, answer: str) -> None:
    if quiz.stage is not Stage.ASKING or quiz.position != position:
        raise QuestionClosed(f"Question {position} is not open.")
    if answer not in (keys := dict(quiz.questions[position - 1]["choices"])):
        message = f"{quoted(answer)} is not one of {', '.join(keys)}."
        raise Refusal(message, "answer")
