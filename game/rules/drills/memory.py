"""Spaced repetition by FSRS, counted in the player's own days."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta

from fsrs import Card as Flashcard
from fsrs import Rating, Scheduler, State

SLOW_MILLISECONDS = 4000
LONGEST_MILLISECONDS = 3_600_000
LONGEST_INTERVAL_DAYS = 365

# Fuzzing draws on the global generator, and 208 questions need no spreading.
IN_STEPS = Scheduler(
    maximum_interval=LONGEST_INTERVAL_DAYS, enable_fuzzing=False
)
IN_DAYS = Scheduler(
    learning_steps=(),
    relearning_steps=(),
    maximum_interval=LONGEST_INTERVAL_DAYS,
    enable_fuzzing=False,
)


@dataclass(frozen=True)
class Memory:
    """How well one question is known, and when to ask it again."""

    due_on: date
    ask_at: datetime | None = None  # Set while it comes back in minutes.
    state: int = State.Learning
    step: int | None = 0
    stability: float | None = None
    difficulty: float | None = None
    reviewed_on: date | None = None
    streak: int = 0
    taught: bool = True  # False if only a miss in practice scheduled it.

    @property
    def answers_needed(self) -> int:
        """The fewest right answers that settle it, once it is due."""
        return 2 if self.state == State.Learning and not self.streak else 1


def rate(correct: bool, milliseconds: int | None) -> Rating:
    if not correct:
        return Rating.Again
    slow = milliseconds is not None and milliseconds > SLOW_MILLISECONDS
    return Rating.Hard if slow else Rating.Good


def review(memory: Memory, rating: Rating, now: datetime) -> Memory:
    """The memory after an answer. `now` is in the player's time zone."""
    streak = 0 if rating is Rating.Again else memory.streak + 1
    # FSRS repeats a step for as long as it is Hard, which would keep a slow
    # beginner on the same cards all day. Twice right is enough for today.
    scheduler = IN_DAYS if streak >= 2 else IN_STEPS
    card, _ = scheduler.review_card(
        _flashcard(memory, now), rating, now.astimezone(UTC)
    )
    if memory.state == State.Learning:
        # Twice right within a minute says little, so check again tomorrow.
        card.due = min(card.due, now.astimezone(UTC) + timedelta(days=1))
    return replace(_memory(card, now, streak), taught=memory.taught)


def _flashcard(memory: Memory, now: datetime) -> Flashcard:
    # FSRS counts whole 24 hours, but last night to this morning is a day.
    since = now.date() - (memory.reviewed_on or now.date())
    return Flashcard(
        card_id=0,
        state=State(memory.state),
        step=memory.step,
        stability=memory.stability,
        difficulty=memory.difficulty,
        last_review=now.astimezone(UTC) - max(since, timedelta()),
    )


def _memory(card: Flashcard, now: datetime, streak: int) -> Memory:
    return Memory(
        due_on=now.date() + timedelta(days=(card.due - now).days),
        ask_at=None if card.state is State.Review else card.due,
        state=card.state,
        step=card.step,
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed_on=now.date(),
        streak=streak,
    )
