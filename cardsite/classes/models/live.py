"""A quiz on the projector, and each pupil's seat at it."""

from enum import StrEnum
from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone

from cardsite.classes.activities import LIVE_ACTIVITIES
from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.models.work import TITLE_LENGTH, Assignment, new_seed
from cardsite.live_activities import LiveActivity, LiveQuestion


class Stage(StrEnum):
    WAITING = "waiting"
    ASKING = "asking"
    REVEALED = "revealed"
    FINISHED = "finished"


def live_stamp(quiz_id: UUID, step: int, is_running: bool) -> str:
    """It changes whenever every screen has something new to show.

    `live/call.js` tells by its ending that the quiz has finished.
    """
    return f"{quiz_id.hex[:8]}-{step if is_running else Stage.FINISHED}"


class LiveQuiz(models.Model):
    """Nobody sees `questions`, `plan` or `seed`, which give the answers."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    school_class = models.ForeignKey(
        SchoolClass,
        models.CASCADE,
        related_name="live_quizzes",
        verbose_name="class",
        db_index=False,
    )
    title = models.CharField(max_length=TITLE_LENGTH)
    activity = models.CharField(
        max_length=10,
        choices=[(key, one.title) for key, one in LIVE_ACTIVITIES.items()],
    )
    plan = models.JSONField()
    seed = models.CharField(max_length=32, default=new_seed)
    questions = models.JSONField()
    step = models.PositiveSmallIntegerField(
        default=0, help_text="Step 1 asks a question, 2 reveals it, and so on."
    )
    stepped_at = models.DateTimeField(default=timezone.now)
    is_running = models.BooleanField("running", default=True)
    assignment = models.OneToOneField(
        Assignment,
        models.CASCADE,
        related_name="live_quiz",
        null=True,
        blank=True,
        help_text="Its result, once it has ended.",
    )
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "live quizzes"
        indexes = [models.Index(fields=["school_class", "-created"])]
        constraints = [
            models.UniqueConstraint(
                fields=["school_class"],
                condition=models.Q(is_running=True),
                name="one_running_quiz_per_class",
            )
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def kind(self) -> LiveActivity:
        return LIVE_ACTIVITIES[self.activity]

    @property
    def size(self) -> int:
        return len(self.questions)

    @property
    def position(self) -> int:
        """The question on show, from 1."""
        return (self.step + 1) // 2

    @property
    def revealed(self) -> int:
        """How many answers the class has been shown."""
        return self.step // 2

    @property
    def stage(self) -> Stage:
        if not self.is_running:
            return Stage.FINISHED
        if self.step == 0:
            return Stage.WAITING
        return Stage.ASKING if self.step % 2 else Stage.REVEALED

    @property
    def question(self) -> LiveQuestion | None:
        is_on_show = self.is_running and self.step
        return self.questions[self.position - 1] if is_on_show else None

    @property
    def stamp(self) -> str:
        return live_stamp(self.pk, self.step, self.is_running)


class LiveSeat(models.Model):
    """A pupil who has come to a quiz. Their answers are stored unmarked."""

    quiz = models.ForeignKey(
        LiveQuiz, models.CASCADE, related_name="seats", db_index=False
    )
    membership = models.ForeignKey(
        Membership, models.CASCADE, related_name="live_seats"
    )
    answers = models.JSONField(
        default=dict, help_text="By position: the choice, and its seconds."
    )
    missed = models.PositiveSmallIntegerField(
        default=0, help_text="The questions revealed before the pupil came."
    )
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["quiz", "membership"], name="one_live_seat_per_pupil"
            )
        ]

    def __str__(self) -> str:
        return f"{self.membership} at {self.quiz}"

    @property
    def out_of(self) -> int:
        """A latecomer is marked only on the questions that they saw."""
        return self.quiz.revealed - self.missed
