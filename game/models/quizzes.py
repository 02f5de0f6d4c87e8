"""Fixed lists of questions, which the server asks in turn and marks."""

from typing import Any, ClassVar
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from game.models.stacks import NAME_LENGTH
from game.rules.asked import Asked, AskedFact, AskedMove


class Quiz(models.Model):
    """A player's questions, with their answers, and the responses so far."""

    asks: ClassVar[type[Asked]]

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_index=False
    )
    questions = models.JSONField()
    responses = models.JSONField(default=list)
    answered = models.PositiveSmallIntegerField(default=0)
    number_correct = models.PositiveSmallIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True
        indexes = [models.Index(fields=["player", "-created"])]

    @property
    def size(self) -> int:
        return len(self.questions)

    @property
    def finished(self) -> bool:
        return self.answered == self.size

    @property
    def answers(self) -> list[Any]:
        given = enumerate(zip(self.questions, self.responses, strict=False), 1)
        return [self.asks(position, *pair) for position, pair in given]

    @property
    def open_question(self) -> Any:
        if self.finished:
            return None
        return self.asks(self.answered + 1, self.questions[self.answered])


class Prediction(Quiz):
    """Predict, on one algorithm or several."""

    asks = AskedMove

    def __str__(self) -> str:
        names = dict.fromkeys(each["algorithm"] for each in self.questions)
        return f"Predict: {', '.join(names)}"


class SetDrill(Quiz):
    """A drill that was set as work. It changes nobody's schedule."""

    asks = AskedFact

    stack_name = models.CharField(max_length=NAME_LENGTH)

    def __str__(self) -> str:
        return f"Drill: {self.stack_name}"
