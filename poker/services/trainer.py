"""Workouts: questions dealt one at a time, timed and marked."""

from dataclasses import asdict
from random import Random, SystemRandom

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from cardsite.cards import format_cards
from cardsite.players.models import Player
from cardsite.refusals import Conflict
from poker.models.trainer import Question, Workout
from poker.rules.trainer.drills import find_game_of

RANDOM = SystemRandom()
LONGEST_ANSWER = 60  # Seconds. Walking away should not ruin an average.


class WorkoutFinished(Conflict):
    code = "workout_finished"


class NoOpenQuestion(Conflict):
    code = "stale_question"

    def __init__(self) -> None:
        super().__init__("That question is not open. Deal the next one.")


def workouts_of(player: Player | None) -> QuerySet[Workout]:
    if player is None:
        return Workout.objects.none()
    return Workout.objects.filter(player=player)


@transaction.atomic
def start_workout(
    player: Player,
    drill: str,
    case: str = "",
    game: str = "",
    rng: Random = RANDOM,
    seed: str = "",
) -> Workout:
    """With a `seed`, its deals are those of every workout with that seed."""
    game = find_game_of(drill, case, game)
    workout = Workout.objects.create(
        player=player, drill=drill, case=case, game=game, seed=seed
    )
    _deal_question(workout, rng)
    return workout


@transaction.atomic
def next_question(workout: Workout, rng: Random = RANDOM) -> Question:
    """The open question, or else a new one, whose clock starts now."""
    locked = Workout.objects.select_for_update().get(pk=workout.pk)
    if locked.finished:
        raise WorkoutFinished("This workout is over. Start another.")
    return locked.open_question or _deal_question(locked, rng)


def answer_question(
    workout: Workout, response: str, position: int | None = None
) -> Question:
    question = workout.open_question
    if question is None or position not in (None, question.position):
        raise NoOpenQuestion
    seconds = round(min(question.seconds_open, LONGEST_ANSWER), 2)
    # Marking may compute an equity, so it is done before taking any lock.
    marking = workout.rules.mark(question.deal, response)
    _record_answer(question, seconds, **asdict(marking))
    question.refresh_from_db()
    return question


def draw_question(
    workout: Workout, asked: list[str], rng: Random = RANDOM
) -> Question:
    """The question that follows the cases `asked`. It is not yet stored."""
    rng = Random(f"{workout.seed} {len(asked)}") if workout.seed else rng
    case = workout.rules.next_case(workout.case, asked, rng, workout.game)
    deal = workout.rules.deal(case, rng)
    return Question(
        workout=workout,
        position=len(asked) + 1,
        case=case.code,
        hands=[format_cards(hand) for hand in deal.hands],
        board=format_cards(deal.board),
    )


def _deal_question(workout: Workout, rng: Random) -> Question:
    asked = list(workout.questions.values_list("case", flat=True))
    question = draw_question(workout, asked, rng)
    question.save()
    return question


@transaction.atomic
def _record_answer(
    question: Question, seconds: float, correct: bool, **marking: str
) -> None:
    """Store a marking. Of two at once, only the first finds it unanswered."""
    still_open = Question.objects.filter(pk=question.pk, correct=None)
    if not still_open.update(seconds=seconds, correct=correct, **marking):
        raise NoOpenQuestion
    is_last = question.position == Workout.SIZE
    Workout.objects.filter(pk=question.workout_id).update(
        finished_at=timezone.now() if is_last else None,
        answered=F("answered") + 1,
        number_correct=F("number_correct") + int(correct),
        seconds=F("seconds") + seconds,
    )
