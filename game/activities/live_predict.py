"""Predict, on the projector."""

from random import Random
from typing import Any

from django.utils import timezone

from cardsite.activities import Settings
from cardsite.live_activities import LiveActivity, LiveQuestion, Reply
from game.activities.predict import Predict
from game.models.quizzes import Prediction
from game.rules.asked import AskedMove
from game.rules.sorting import ALGORITHMS, prediction
from game.views.sorting.traces import sort_so_far

LEAD_UP = 2  # Steps that are replayed before a question.


class LivePredict(LiveActivity):
    activity = Predict()
    title = Predict.title
    summary = Predict.summary
    serializer = Predict.serializer
    form = Predict.form
    table_template = "game/sorting/live_table.html"

    def deal(self, plan: Settings, seed: str) -> list[LiveQuestion]:
        dealt = prediction.predict_questions(**plan, rng=Random(seed))
        return [_question(AskedMove(1, stored)) for stored in dealt]

    def table(self, stored: Any, revealed: bool) -> dict[str, Any]:
        asked = _asked(stored, revealed)
        return {
            "algorithm": stored["algorithm"],
            "cards": [card.code for card in asked.cards],
            "steps": asked.steps,
        }

    def table_context(self, stored: Any, revealed: bool) -> dict[str, Any]:
        start = stored["after"] - (0 if revealed else LEAD_UP)
        return sort_so_far(_asked(stored, revealed), max(0, start))

    def record(
        self, plan: Settings, replies: dict[Any, list[Reply]]
    ) -> list[Prediction]:
        rows = [_prediction(*pair) for pair in replies.items()]
        return Prediction.objects.bulk_create(rows)


def _question(asked: AskedMove) -> LiveQuestion:
    return LiveQuestion(
        heading=ALGORITHMS[asked.stored["algorithm"]].title,
        text=asked.text,
        choices=list(asked.choices.items()),
        solution=asked.solution,
        explanation=asked.explanation,
        stored=asked.stored,
    )


def _asked(stored: Any, revealed: bool) -> AskedMove:
    """Any response lets the sort go on to its answer."""
    return AskedMove(1, stored, "" if revealed else None)


def _prediction(player_id: Any, replies: list[Reply]) -> Prediction:
    return Prediction(
        player_id=player_id,
        questions=[reply.question["stored"] for reply in replies],
        responses=[reply.choice for reply in replies],
        answered=len(replies),
        number_correct=sum(reply.correct for reply in replies),
        finished_at=timezone.now(),
    )
