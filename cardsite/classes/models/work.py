"""The work that is set for a class, and its pupils' attempts at it."""

import secrets
from datetime import datetime
from typing import Any
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from cardsite.activities import Activity, Settings
from cardsite.classes.activities import ACTIVITIES, offered_activities
from cardsite.classes.models.roster import Membership, SchoolClass

TITLE_LENGTH = 80
MOST_ATTEMPTS = 20


def new_seed() -> str:
    return secrets.token_hex(16)


class Assignment(models.Model):
    """Pupils see neither `plan` nor `seed`, which give the answers."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    school_class = models.ForeignKey(
        SchoolClass,
        models.CASCADE,
        related_name="assignments",
        verbose_name="class",
        db_index=False,
    )
    title = models.CharField(max_length=TITLE_LENGTH)
    activity = models.CharField(
        max_length=10,
        choices=[(key, one.title) for key, one in ACTIVITIES.items()],
    )
    plan = models.JSONField()
    same_cards = models.BooleanField(default=True)
    seed = models.CharField(max_length=32, default=new_seed)
    due = models.DateTimeField(null=True, blank=True)
    attempts_allowed = models.PositiveSmallIntegerField(default=1)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["school_class", "-created"])]

    def __str__(self) -> str:
        return self.title

    @property
    def kind(self) -> Activity[Any]:
        return ACTIVITIES[self.activity]

    @property
    def settings(self) -> Settings:
        """The plan, less what was copied into it."""
        known = self.kind.serializer().fields
        return {key: value for key, value in self.plan.items() if key in known}

    @property
    def description(self) -> str:
        return self.kind.describe(self.plan)

    @property
    def is_offered(self) -> bool:
        return self.activity in offered_activities()

    @property
    def is_past_due(self) -> bool:
        return self.due is not None and self.due <= timezone.now()

    def seed_for(self, number: int) -> str:
        """Even with the same cards for all, each attempt has its own. A
        pupil has seen the answers to the one before."""
        return f"{self.seed} {number}" if self.same_cards else new_seed()


def _work(model: str) -> Any:
    return models.OneToOneField(model, models.CASCADE, null=True, blank=True)


class Attempt(models.Model):
    """Ties a room's own row, under its activity's name, to an assignment."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    assignment = models.ForeignKey(
        Assignment, models.CASCADE, related_name="attempts", db_index=False
    )
    membership = models.ForeignKey(
        Membership, models.CASCADE, related_name="attempts"
    )
    number = models.PositiveSmallIntegerField(help_text="From 1.")
    out_of = models.PositiveSmallIntegerField()
    predict = _work("game.Prediction")
    round = _work("game.StoredRound")
    drill = _work("game.SetDrill")
    workout = _work("poker.Workout")
    created = models.DateTimeField(default=timezone.now)

    # `services.results.scored` reads these from the room's row.
    score: int
    answered: int
    finished_at: datetime | None

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["assignment", "membership", "number"],
                name="one_attempt_per_number",
            )
        ]

    def __str__(self) -> str:
        return f"Attempt {self.number} at {self.assignment}"

    @property
    def work(self) -> Any:
        return getattr(self, self.assignment.activity)

    @property
    def work_url(self) -> str:
        work_id = getattr(self, f"{self.assignment.activity}_id")
        return reverse(self.assignment.kind.page, args=[work_id])

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def remaining(self) -> int:
        return self.out_of - self.answered

    @property
    def late(self) -> bool:
        due, finished_at = self.assignment.due, self.finished_at
        return bool(due and finished_at and finished_at > due)

    @property
    def percent(self) -> float:
        return 100 * self.score / self.out_of
