"""Predict, as set work."""

from collections.abc import Iterator
from random import Random
from typing import Any

from django import forms
from django.urls import reverse
from rest_framework import serializers

from cardsite.activities import Activity, Mark, Settings, SettingsForm
from cardsite.players.models import Player
from game.api.sorting.requests import AlgorithmField
from game.models.quizzes import Prediction
from game.rules.asked import AskedMove
from game.rules.sorting import ALGORITHMS, prediction
from game.rules.sorting.steps import Action
from game.views.sorting.setup import AlgorithmsField

USUAL_ALGORITHMS = ["insertion"]
SIZES: dict[str, Any] = {
    "min_value": prediction.FEWEST_CARDS,
    "max_value": prediction.MOST_CARDS,
}
COUNTS: dict[str, Any] = {
    "min_value": 1,
    "max_value": prediction.MOST_QUESTIONS,
}
TOPICS: dict[str, str] = {
    Action.COMPARE: "{title}, when a comparison comes next",
    Action.SWAP: "{title}, when a swap comes next",
    Action.WRITE: "{title}, when a card is put down next",
}
# For each kind of move, its name and the name of a wrong one of that kind.
MISTAKES: dict[str, tuple[str, str]] = {
    Action.COMPARE: ("A comparison", "Comparing other cards"),
    Action.SWAP: ("A swap", "Swapping other cards"),
    Action.WRITE: ("Putting a card down", "Another card, or another place"),
}


class PredictSettingsSerializer(serializers.Serializer[Any]):
    algorithms = serializers.ListField(
        child=AlgorithmField(),
        min_length=1,
        max_length=len(ALGORITHMS),
        default=USUAL_ALGORITHMS,
    )
    size = serializers.IntegerField(default=prediction.USUAL_CARDS, **SIZES)
    questions = serializers.IntegerField(
        default=prediction.USUAL_QUESTIONS, **COUNTS
    )

    def validate_algorithms(self, names: list[str]) -> list[str]:
        return list(dict.fromkeys(names))


class PredictForm(SettingsForm):
    algorithms = AlgorithmsField(initial=USUAL_ALGORITHMS)
    size = forms.IntegerField(
        label="Cards to sort", initial=prediction.USUAL_CARDS, **SIZES
    )
    questions = forms.IntegerField(
        label="Questions on each algorithm",
        initial=prediction.USUAL_QUESTIONS,
        help_text="A short sort may have fewer.",
        **COUNTS,
    )


class Predict(Activity[Prediction]):
    key = "predict"
    room = "sort"
    title = "Predict"
    summary = "Say what a sorting algorithm does next."
    emblem = ("3S", "9H", "6D", "JC")
    page = "sort:prediction"
    serializer = PredictSettingsSerializer
    form = PredictForm

    def describe(self, plan: Settings) -> str:
        return f"Predict the next move: {', '.join(plan['algorithms'])}"

    def start(self, player: Player, plan: Settings, seed: str) -> Prediction:
        questions = prediction.predict_questions(**plan, rng=Random(seed))
        return Prediction.objects.create(player=player, questions=questions)

    def size(self, work: Prediction) -> int:
        return work.size

    def marks(self, work: Prediction) -> Iterator[Mark]:
        return map(_mark, work.answers)


def _mark(asked: AskedMove) -> Mark:
    title = ALGORITHMS[asked.stored["algorithm"]].title
    right = asked.action_of(asked.solution)
    chosen = asked.action_of(str(asked.response))
    return Mark(
        question=asked.titled,
        solution=asked.solution_in_words,
        response=asked.response_in_words,
        correct=asked.correct,
        topic=TOPICS[right].format(title=title),
        mistake=MISTAKES[chosen][chosen == right],
        study_url=_in_the_lab(asked),
    )


def _in_the_lab(asked: AskedMove) -> str:
    query = {
        "algorithm": asked.stored["algorithm"],
        "cards": asked.stored["cards"],
        "step": asked.stored["after"],
    }
    return reverse("sort:lab", query=query, fragment="player")
