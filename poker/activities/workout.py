"""One of the trainer's workouts, as set work."""

from collections.abc import Iterator

from django import forms

from cardsite.activities import Activity, Mark, Settings, SettingsForm
from cardsite.players.models import Player
from poker.api.trainer.serializers import NewWorkoutSerializer
from poker.models.trainer import Question, Workout
from poker.rules.games import GAMES, Game
from poker.rules.trainer import DRILLS, Drill
from poker.rules.trainer.drills import find_game_of
from poker.services.trainer import start_workout
from poker.views.trainer.questions import study_url_of
from poker.views.trainer.workouts import WORKOUT_KEYS


def deals_of(drill: Drill, game: Game) -> list[tuple[str, str]]:
    cases = {case.code: case.name for case in drill.cases if case.game is game}
    return [
        (f"{drill.code}:{game.code}:{code}", f"{drill.name} · {name}")
        for code, name in ({"": f"{game.name}, a mixture"} | cases).items()
    ]


class WorkoutForm(SettingsForm):
    """One list, so that no drill meets a game or a case that it lacks."""

    workout = forms.ChoiceField(
        label="Ten deals of",
        choices=[
            (f"{drill.name}, {game.name}", deals_of(drill, game))
            for drill in DRILLS.values()
            for game in drill.games
        ],
        initial="winner:holdem:",
    )

    def show(self, teacher: Player, plan: Settings) -> None:
        if plan:
            self.initial = {
                "workout": ":".join(plan[key] for key in WORKOUT_KEYS)
            }

    def settings(self) -> Settings:
        chosen = self.cleaned_data["workout"].split(":")
        return dict(zip(WORKOUT_KEYS, chosen, strict=True))


class PokerWorkout(Activity[Workout]):
    key = "workout"
    room = "poker"
    title = "Poker workout"
    summary = "Name ten hands, pick their winners, or judge their equity."
    emblem = ("AC", "QD", "AH", "8S")
    page = "poker:workout"
    serializer = NewWorkoutSerializer
    form = WorkoutForm
    answer_rows = "questions"

    def plan(
        self, teacher: Player, settings: Settings, earlier: Settings
    ) -> Settings:
        return settings | {"game": find_game_of(**settings)}

    def describe(self, plan: Settings) -> str:
        return f"{DRILLS[plan['drill']].name}: {GAMES[plan['game']].name}"

    def start(self, player: Player, plan: Settings, seed: str) -> Workout:
        return start_workout(player, **plan, seed=seed)

    def size(self, work: Workout) -> int:
        return work.SIZE

    def marks(self, work: Workout) -> Iterator[Mark]:
        return map(_mark, work.answers)


def _mark(question: Question) -> Mark:
    drill, answers = (
        question.workout.rules,
        (question.response, question.solution),
    )
    return Mark(
        question=f"{question.kind.name}: {question}",
        solution=question.in_words(question.solution),
        response=question.in_words(question.response),
        correct=bool(question.correct),
        topic=question.kind.name,
        mistake=drill.mistake(question.deal, *answers),
        study_url=study_url_of(question),
    )
