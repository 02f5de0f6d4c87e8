"""Spaced repetition by FSRS, counted in the player's own days."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from functools import cache

from fsrs import Card as Flashcard
from fsrs import Rating, Scheduler, State

SLOW_MILLISECONDS = 4000
LONGEST_MILLISECONDS = 3_600_000
LONGEST_INTERVAL_DAYS = 365
# An older answer comes from a clock that has been reset.
OLDEST_ANSWER = timedelta(days=3 * 365)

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
        return 1 if self.is_learned else self.streak_needed

    @property
    def streak_needed(self) -> int:
        """The right answers that settle it, however slow they are."""
        return 1 if self.state == State.Review or self.streak else 2

    @property
    def is_learned(self) -> bool:
        """Whether it has ever been settled."""
        return self.state != State.Learning

    def is_due(self, day: date) -> bool:
        return self.reviewed_on is None or self.due_on <= day


def rate(correct: bool, milliseconds: int | None) -> Rating:
    if not correct:
        return Rating.Again
    slow = milliseconds is not None and milliseconds > SLOW_MILLISECONDS
    return Rating.Hard if slow else Rating.Good


def after_answer(
    memory: Memory | None, rating: Rating, now: datetime
) -> Memory | None:
    """Practice moves nothing further off, but a miss brings it back."""
    if rating is Rating.Again:
        return review(memory or Memory(now.date(), taught=False), rating, now)
    if memory and memory.is_due(now.date()):
        return review(memory, rating, now)
    return memory


@cache
def usual_waits() -> tuple[int, ...]:
    """The days between the reviews of a question that is always right. A
    device goes by these until the server has scheduled its answers."""
    now, waits = datetime(2000, 1, 1, tzinfo=UTC), [0]
    memory = Memory(now.date())
    while waits[-1] < LONGEST_INTERVAL_DAYS:
        memory = review(memory, Rating.Good, now)
        waits.append((memory.due_on - now.date()).days)
        now += timedelta(days=waits[-1])
    return tuple(filter(None, waits))


def believable_time(
    claimed: datetime, asked: datetime | None, now: datetime
) -> datetime:
    """When an answer was given, by a device whose clock may be wrong: not
    before its questions were handed over, and not after now."""
    moment = max(claimed, asked or claimed)
    is_possible = now - OLDEST_ANSWER <= moment <= now
    return moment.astimezone(now.tzinfo) if is_possible else now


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
