"""Who leads a live quiz. It needs no database.

More right answers always win. Speed only parts those who are level, so that
a slow phone or a careful pupil loses no mark.
"""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from cardsite.live_activities import Reply

PLACES = 3


@dataclass(frozen=True)
class Scorecard:
    """One pupil's replies to the questions revealed, by position."""

    pupil: UUID
    name: str
    replies: dict[int, Reply]

    @property
    def score(self) -> int:
        return sum(reply.correct for reply in self.replies.values())

    @property
    def seconds(self) -> float:
        """The time taken over the right answers."""
        times = (one.seconds for one in self.replies.values() if one.correct)
        return round(sum(times), 1)

    def streak_at(self, position: int) -> int:
        """How many right answers in a row end at this question."""
        right = {n for n, reply in self.replies.items() if reply.correct}
        return position - max(set(range(position + 1)) - right)


@dataclass(frozen=True)
class Placing:
    place: int  # From 1. Those who are level share one.
    scorecard: Scorecard


def placings_of(cards: Iterable[Scorecard]) -> list[Placing]:
    """The best first."""
    merits = [((-card.score, card.seconds), card) for card in cards]
    order = sorted(merit for merit, _ in merits)
    placed = (Placing(bisect_left(order, m) + 1, card) for m, card in merits)
    return sorted(placed, key=lambda one: (one.place, one.scorecard.name))


def podium_of(placings: list[Placing]) -> list[Placing]:
    """The only pupils whose scores the class sees. None has a score of 0."""
    return [
        one for one in placings if one.place <= PLACES and one.scorecard.score
    ]
