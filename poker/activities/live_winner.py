"""“Who wins this hand?”: the trainer's showdowns, on the projector."""

from typing import Any

from django import forms
from django.forms import model_to_dict
from django.utils import timezone
from rest_framework import serializers

from cardsite.activities import Settings
from cardsite.live_activities import LiveActivity, LiveQuestion, Reply
from poker.activities.workout import PokerWorkout, WorkoutForm, deals_of
from poker.api.trainer.serializers import NewWorkoutSerializer
from poker.models.trainer import Question, Workout
from poker.rules.trainer import DRILLS
from poker.services.trainer import LONGEST_ANSWER, draw_question
from poker.views.trainer.questions import table_of

WINNER = DRILLS["winner"]
DEAL_FIELDS = ["case", "hands", "board"]


class WinnerSettingsSerializer(NewWorkoutSerializer):
    drill = serializers.ChoiceField(  # type: ignore[assignment]
        [WINNER.code], default=WINNER.code
    )


class WinnerForm(WorkoutForm):
    workout = forms.ChoiceField(
        label="Ten deals of",
        choices=[(game.name, deals_of(WINNER, game)) for game in WINNER.games],
        initial="winner:holdem:",
    )


class LiveWinner(LiveActivity):
    activity = PokerWorkout()
    title = "Who wins this hand?"
    summary = WINNER.summary
    serializer = WinnerSettingsSerializer
    form = WinnerForm
    table_template = "poker/table.html"

    def deal(self, plan: Settings, seed: str) -> list[LiveQuestion]:
        workout = Workout(**plan, seed=seed)
        dealt: list[Question] = []
        while len(dealt) < Workout.SIZE:
            dealt.append(draw_question(workout, [one.case for one in dealt]))
        return list(map(_question, dealt))

    def table(self, stored: Any, revealed: bool) -> dict[str, Any]:
        question = Question(**stored)
        return {
            "game": question.kind.game.code,
            "hands": [hand.split() for hand in question.hands],
            "board": question.board.split(),
        }

    def table_context(self, stored: Any, revealed: bool) -> dict[str, Any]:
        return {"table": table_of(Question(**stored).deal, revealed)}

    def record(
        self, plan: Settings, replies: dict[Any, list[Reply]]
    ) -> list[Workout]:
        rows = [_workout(plan, *pair) for pair in replies.items()]
        workouts = Workout.objects.bulk_create(rows)
        Question.objects.bulk_create(
            _answered(workout, position, reply)
            for workout in workouts
            for position, reply in enumerate(replies[workout.player_id], 1)
        )
        return workouts


def _question(dealt: Question) -> LiveQuestion:
    marking = WINNER.mark(dealt.deal, "1")
    return LiveQuestion(
        heading=dealt.kind.game.name,
        text=LiveWinner.title,
        choices=list(dealt.choices.items()),
        solution=marking.solution,
        explanation=marking.explanation,
        stored=model_to_dict(dealt, DEAL_FIELDS),
    )


def _workout(plan: Settings, player_id: Any, replies: list[Reply]) -> Workout:
    return Workout(
        **plan,
        player_id=player_id,
        answered=len(replies),
        number_correct=sum(reply.correct for reply in replies),
        seconds=sum(min(reply.seconds, LONGEST_ANSWER) for reply in replies),
        finished_at=timezone.now(),
    )


def _answered(workout: Workout, position: int, reply: Reply) -> Question:
    return Question(
        **reply.question["stored"],
        workout=workout,
        position=position,
        response=reply.choice,
        solution=reply.question["solution"],
        correct=reply.correct,
        explanation=reply.question["explanation"],
        seconds=min(reply.seconds, LONGEST_ANSWER),
    )
