"""The heat map, the trend, and the history as a file."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.api.downloads import csv_download
from cardsite.players.sessions import current_player
from game.rules.drills.progress import DayRecord
from game.services.progress import history_csv, progress_in
from game.views.stacks import stack_for

# The plotting area of game/guess/trend.html.
LEFT, WIDTH, FLOOR, HEIGHT = 60, 285, 110, 100


@dataclass(frozen=True)
class Trend:
    top: float
    points: list[tuple[int, int]]


@require_safe
def stack_progress(request: HttpRequest, key: str) -> HttpResponse:
    stack = stack_for(request, key)
    progress = progress_in(stack)
    context = {
        "stack": stack,
        "progress": progress,
        "choice": _choice(request),
        "by_time": request.GET.get("by") == "time",
        "weakest": " ".join(record.card.code for record in progress.weakest),
        "accuracy": _trend([d.tally.accuracy for d in progress.days], 100),
        "seconds": _trend_in_seconds(progress.days),
    }
    return render(request, "game/guess/progress.html", context)


@require_safe
def export_answers(
    request: HttpRequest, key: str | None = None
) -> HttpResponseBase:
    stack = stack_for(request, key) if key else None
    return csv_download(*history_csv(current_player(request), stack))


def _choice(request: HttpRequest) -> str:
    """The kinds and the range that Stop came with, for the Drill tab."""
    chosen = {n: request.GET.getlist(n) for n in ("kinds", "first", "last")}
    query = urlencode(chosen, doseq=True)
    return query and f"?{query}"


def _trend_in_seconds(days: list[DayRecord]) -> Trend:
    values = [day.tally.median_seconds for day in days]
    return _trend(values, int(max(filter(None, values), default=0)) + 1)


def _trend(values: list[float | None], top: float) -> Trend:
    step = WIDTH / max(len(values) - 1, 1)
    points = [
        (round(LEFT + index * step), round(FLOOR - HEIGHT * value / top))
        for index, value in enumerate(values)
        if value is not None
    ]
    return Trend(top, points)
