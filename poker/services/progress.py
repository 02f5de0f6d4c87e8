"""A player's accuracy and speed, by kind of case."""

from dataclasses import dataclass

from django.db.models import Avg, Count, Q

from cardsite.players.models import Player
from poker.models.trainer import Question
from poker.rules.trainer import DRILLS, Case, Drill
from poker.services.trainer import workouts_of


@dataclass(frozen=True)
class CaseProgress:
    case: Case
    answered: int = 0
    number_correct: int = 0
    seconds_each: float | None = None

    @property
    def percent_correct(self) -> float | None:
        if not self.answered:
            return None
        return 100 * self.number_correct / self.answered


@dataclass(frozen=True)
class DrillProgress:
    drill: Drill
    cases: list[CaseProgress]

    @property
    def answered(self) -> int:
        return sum(case.answered for case in self.cases)


def progress_of(player: Player | None) -> list[DrillProgress]:
    totals = _totals(player)

    def progress(drill: Drill, case: Case) -> CaseProgress:
        return CaseProgress(case, *totals.get((drill.code, case.code), ()))

    return [
        DrillProgress(drill, [progress(drill, case) for case in drill.cases])
        for drill in DRILLS.values()
    ]


def _totals(
    player: Player | None,
) -> dict[tuple[str, str], tuple[int, int, float]]:
    rows = (
        Question.objects.filter(workout__in=workouts_of(player))
        .exclude(correct=None)
        .values_list("workout__drill", "case")
        .annotate(
            count=Count("pk"),
            right=Count("pk", filter=Q(correct=True)),
            mean=Avg("seconds"),
        )
    )
    return {row[:2]: row[2:] for row in rows}
