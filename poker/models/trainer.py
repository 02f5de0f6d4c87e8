"""A run of questions in one of the trainer's drills."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from poker.rules.deal_sizes import read_cards
from poker.rules.games import GAMES, HOLDEM
from poker.rules.trainer import CASES, DRILLS, Case, Deal, Drill

DRILL_CHOICES = [(code, drill.name) for code, drill in DRILLS.items()]
GAME_CHOICES = [(code, game.name) for code, game in GAMES.items()]
CASE_CHOICES = [(code, case.name) for code, case in CASES.items()]


class Workout(models.Model):
    SIZE = 10

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="poker_workouts",
        db_index=False,
    )
    drill = models.CharField(max_length=10, choices=DRILL_CHOICES)
    game = models.CharField(
        max_length=20, choices=GAME_CHOICES, default=HOLDEM.code
    )
    case = models.CharField(
        max_length=20,
        choices=CASE_CHOICES,
        blank=True,
        help_text="The one kind of deal to practise; empty for a mixture.",
    )
    seed = models.CharField(
        max_length=64,
        blank=True,
        help_text="Fixes the deals of set work. It is never shown.",
    )
    answered = models.PositiveSmallIntegerField(default=0)
    number_correct = models.PositiveSmallIntegerField(default=0)
    seconds = models.FloatField(default=0, help_text="For all its answers.")
    created = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "-created"], name="poker_workouts")
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.rules.name}"

    @property
    def rules(self) -> Drill:
        return DRILLS[self.drill]

    @property
    def finished(self) -> bool:
        """One that was played live may have ended short of its size."""
        return self.answered >= self.SIZE or self.finished_at is not None

    @property
    def known_case(self) -> str:
        """A case that a teacher chose would give its answers away."""
        return self.case if self.finished or not self.seed else ""

    @property
    def seconds_each(self) -> float | None:
        return self.seconds / self.answered if self.answered else None

    @property
    def answers(self) -> list["Question"]:
        return [each for each in self.questions.all() if each.is_answered]

    @property
    def open_question(self) -> "Question | None":
        waiting = (q for q in self.questions.all() if not q.is_answered)
        return next(waiting, None)


class Question(models.Model):
    """One deal of a workout, timed from when it is dealt, one at a time."""

    workout = models.ForeignKey(
        Workout, models.CASCADE, related_name="questions", db_index=False
    )
    position = models.PositiveSmallIntegerField(help_text="From 1.")
    case = models.CharField(max_length=20, choices=CASE_CHOICES)
    hands = models.JSONField()
    board = models.CharField(max_length=20, blank=True)
    asked = models.DateTimeField(default=timezone.now)
    response = models.CharField(max_length=20, blank=True)
    solution = models.CharField(max_length=20, blank=True)
    correct = models.BooleanField(null=True)
    explanation = models.TextField(blank=True)
    seconds = models.FloatField(null=True, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(
                fields=["workout", "position"], name="one_question_per_place"
            )
        ]

    def __str__(self) -> str:
        return f"{' v '.join(self.hands)} on {self.board or 'no board'}"

    @property
    def is_answered(self) -> bool:
        return self.correct is not None

    @property
    def kind(self) -> Case:
        return CASES[self.case]

    @property
    def deal(self) -> Deal:
        hands = tuple(map(read_cards, self.hands))
        return Deal(hands, read_cards(self.board), self.kind.game)

    @property
    def prompt(self) -> str:
        drill = self.workout.rules
        return drill.prompts.get(self.kind.game, drill.prompt)

    @property
    def choices(self) -> dict[str, str]:
        return self.workout.rules.choices(self.deal)

    def in_words(self, answer: str) -> str:
        """A response or a solution, as a page shows it."""
        return self.choices.get(answer, f"{answer}%")

    @property
    def seconds_open(self) -> float:
        return max(0, (timezone.now() - self.asked).total_seconds())
