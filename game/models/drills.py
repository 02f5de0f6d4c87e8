"""When each question is next due, and every answer given."""

from dataclasses import fields

from django.conf import settings
from django.db import models
from django.utils import timezone
from fsrs import Rating, State

from game.models.stacks import NAME_LENGTH, Stack
from game.rules.drills.exercises import (
    KINDS,
    ExerciseKind,
    explain_any,
    owner_in_words,
)
from game.rules.drills.memory import Memory
from game.rules.drills.questions import (
    Fact,
    in_words,
    question_id,
)
from game.rules.guess import feedback_for

FACT_FIELDS = ("kind", "prompt", "answer")


def fact_fields(fact: Fact) -> dict[str, str]:
    return dict(zip(FACT_FIELDS, fact, strict=True))


class DrillFact(models.Model):
    """The columns of one fact about a stack, such as "4C is at 1"."""

    kind = models.CharField(
        max_length=20,
        choices=[(name, kind.label) for name, kind in KINDS.items()],
    )
    prompt = models.CharField(max_length=20)
    answer = models.CharField(max_length=3)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.explanation

    @property
    def fact(self) -> Fact:
        return self.kind, self.prompt, self.answer

    @property
    def question_id(self) -> str:
        return question_id(self.kind, self.prompt)

    @property
    def explanation(self) -> str:
        return explain_any(*self.fact)


class DrillItem(DrillFact):
    """The schedule of one fact. An edit that makes the fact untrue only
    sets it aside, so that undoing the edit brings the schedule back."""

    stack = models.ForeignKey(
        Stack, models.CASCADE, related_name="items", db_index=False
    )
    active = models.BooleanField(default=True)
    due_on = models.DateField()
    ask_at = models.DateTimeField(null=True)
    state = models.PositiveSmallIntegerField(
        choices=[(state.value, state.name) for state in State],
        default=State.Learning.value,
    )
    step = models.PositiveSmallIntegerField(null=True, default=0)
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    reviewed_on = models.DateField(null=True)
    streak = models.PositiveIntegerField(default=0)
    taught = models.BooleanField(
        default=True, help_text="By a lesson, and not only missed in practice."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["stack", "kind", "prompt", "answer"],
                name="one_schedule_per_fact",
            )
        ]

    @property
    def memory(self) -> Memory:
        names = (field.name for field in fields(Memory))
        return Memory(**{name: getattr(self, name) for name in names})


class DrillAnswer(DrillFact):
    """One answer. It says in full what was asked, so it outlives its stack."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_index=False
    )
    stack = models.ForeignKey(
        Stack, models.SET_NULL, "answers", null=True, db_index=False
    )
    stack_name = models.CharField(max_length=NAME_LENGTH)
    response = models.CharField(
        max_length=3, blank=True, help_text="Blank for “I don’t know”."
    )
    milliseconds = models.PositiveIntegerField(null=True)
    rating = models.CharField(
        max_length=5, choices=[(r.name.lower(), r.name) for r in Rating]
    )
    practice = models.BooleanField(
        default=False, help_text="The question was not due."
    )
    recited = models.BooleanField(
        default=False, help_text="A miss in a recital, which has its round."
    )
    logged_id = models.UUIDField(
        null=True, help_text="The id that its device gave it."
    )
    day = models.DateField(help_text="In the player’s time zone.")
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["player", "-created"]),
            models.Index(fields=["stack", "-created"]),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "logged_id"],
                condition=models.Q(logged_id__isnull=False),
                name="one_answer_per_logged_id",
            )
        ]

    @property
    def correct(self) -> bool:
        return self.response == self.answer

    @property
    def explanation(self) -> str:
        if self.correct or not self.response:
            return super().explanation
        if self.kind == ExerciseKind.PEG_RECALL:
            owner = owner_in_words(self.response)
            return f"{super().explanation} You picked that of {owner}."
        return f"{super().explanation} You said {in_words(self.response)}."

    @property
    def feedback(self) -> str:
        return feedback_for(self.correct)
