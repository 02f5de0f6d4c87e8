"""Stacks and drill history as CSV files, for the pages and the API alike."""

from collections.abc import Iterable
from itertools import chain

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from cardsite.players.models import Player
from cardsite.tables import write_csv
from game.models.stacks import Stack
from game.services.drills import local_now
from game.services.progress import answers_of

COLUMNS = [
    "stack_name",
    "kind",
    "prompt",
    "answer",
    "response",
    "correct",
    "milliseconds",
    "rating",
    "practice",
]

Rows = Iterable[Iterable[object]]


def stack_download(stack: Stack) -> HttpResponse:
    rows = enumerate(stack.codes.split(), start=1)
    name = slugify(stack.name, allow_unicode=True) or "stack"
    return _download(name, ["Position", "Card"], rows)


def history_download(
    player: Player | None, stack: Stack | None = None
) -> HttpResponse:
    zone = local_now(player).tzinfo
    rows = (
        [
            answer.created.astimezone(zone).isoformat(timespec="seconds"),
            *(getattr(answer, name) for name in COLUMNS),
        ]
        for answer in answers_of(player, stack).order_by("created").iterator()
    )
    return _download("drill-history", ["answered_at", *COLUMNS], rows)


def _download(name: str, header: list[str], rows: Rows) -> HttpResponse:
    disposition = content_disposition_header(True, f"{name}.csv")
    return HttpResponse(
        write_csv(chain([header], rows)),
        "text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
