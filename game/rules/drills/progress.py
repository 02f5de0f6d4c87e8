"""What a history of answers says about a player's grip on a stack."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import median

from cardsite.cards import Card
from game.rules.drills.memory import SLOW_MILLISECONDS
from game.rules.drills.questions import Question
from game.rules.round import percent

RECENT_ANSWERS = 20  # A card's early stumbles should not mark it for ever.
FLUENT_MILLISECONDS = 2000
TREND_DAYS = 30
MOST_LISTED = 6


@dataclass(frozen=True)
class Marked:
    """What a tally needs of an answer. This is all that counts of one whose
    fact an edit has since made untrue."""

    correct: bool
    milliseconds: int | None
    day: date


@dataclass(frozen=True)
class MarkedAnswer(Marked):
    """An answer to a question that the stack still has."""

    question: Question
    response: str


@dataclass(frozen=True)
class Tally:
    """The accuracy and speed of a group of answers."""

    answers: int
    accuracy: float | None
    median_milliseconds: int | None  # Of the right answers that were timed.

    @property
    def median_seconds(self) -> float | None:
        time = self.median_milliseconds
        return None if time is None else time / 1000

    @property
    def weakness(self) -> tuple[float, int]:
        misses = 0 if self.accuracy is None else 100 - self.accuracy
        return misses, self.median_milliseconds or 0

    @property
    def is_weak(self) -> bool:
        return self.weakness > (0, FLUENT_MILLISECONDS)

    @property
    def accuracy_grade(self) -> int:
        """From 1 (poor) to 4 (mastered); 0 without answers."""
        if self.accuracy is None:
            return 0
        return 1 + sum(self.accuracy >= mark for mark in (60, 80, 95))

    @property
    def speed_grade(self) -> int:
        if self.median_milliseconds is None:
            return 0
        marks = (SLOW_MILLISECONDS, FLUENT_MILLISECONDS, 1000)
        return 1 + sum(self.median_milliseconds <= mark for mark in marks)


@dataclass(frozen=True)
class CardRecord:
    card: Card
    position: int
    tally: Tally


@dataclass(frozen=True)
class DayRecord:
    day: date
    tally: Tally


@dataclass(frozen=True)
class Confusion:
    card: str
    mistaken_for: str
    times: int


@dataclass(frozen=True)
class Progress:
    cards: list[CardRecord]
    days: list[DayRecord]
    confusions: list[Confusion]

    @property
    def latest(self) -> DayRecord | None:
        return self.days[-1] if self.days else None

    @property
    def weakest(self) -> list[CardRecord]:
        weak = [record for record in self.cards if record.tally.is_weak]
        weak.sort(key=lambda record: record.tally.weakness, reverse=True)
        return weak[:MOST_LISTED]


def measure_progress(
    stack: Sequence[Card], newest_first: Sequence[Marked]
) -> Progress:
    standing = [one for one in newest_first if isinstance(one, MarkedAnswer)]
    return Progress(
        _by_card(stack, standing),
        _by_day(newest_first),
        _confusions(stack, standing),
    )


def tally_of(answers: Sequence[Marked]) -> Tally:
    right = [answer for answer in answers if answer.correct]
    times = [a.milliseconds for a in right if a.milliseconds is not None]
    return Tally(
        len(answers),
        percent(len(right), len(answers)) if answers else None,
        round(median(times)) if times else None,
    )


def _by_card(
    stack: Sequence[Card], answers: Sequence[MarkedAnswer]
) -> list[CardRecord]:
    about = defaultdict(list)
    for answer in answers:
        about[answer.question.card].append(answer)
    return [
        CardRecord(card, position, tally_of(about[card.code][:RECENT_ANSWERS]))
        for position, card in enumerate(stack, start=1)
    ]


def _by_day(answers: Sequence[Marked]) -> list[DayRecord]:
    on = defaultdict(list)
    for answer in answers:
        on[answer.day].append(answer)
    return [DayRecord(d, tally_of(on[d])) for d in sorted(on)[-TREND_DAYS:]]


def _confusions(
    stack: Sequence[Card], answers: Sequence[MarkedAnswer]
) -> list[Confusion]:
    # Naming a wrong position mistakes the card for the one that lies there.
    card_at = {str(at): card.code for at, card in enumerate(stack, start=1)}
    pairs = Counter(
        (answer.question.card, named)
        for answer in answers
        if not answer.correct
        and (named := card_at.get(answer.response, answer.response))
        and not named.isdigit()
    )
    return [Confusion(*pair, n) for pair, n in pairs.most_common(MOST_LISTED)]
