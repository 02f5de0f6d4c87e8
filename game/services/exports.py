"""Stacks and drill history as CSV files, for the pages and the API alike."""

from collections.abc import Iterable
from itertools import chain

from django.utils.text import slugify

from cardsite.players.models import Player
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

CsvFile = tuple[str, Iterable[Iterable[object]]]  # A name and its rows.


def stack_csv(stack: Stack) -> CsvFile:
    name = slugify(stack.name, allow_unicode=True) or "stack"
    return name, [("Position", "Card"), *enumerate(stack.codes.split(), 1)]


def history_csv(player: Player | None, stack: Stack | None) -> CsvFile:
    zone = local_now(player).tzinfo
    rows = (
        [
            answer.created.astimezone(zone).isoformat(timespec="seconds"),
            *(getattr(answer, name) for name in COLUMNS),
        ]
        for answer in answers_of(player, stack).order_by("created").iterator()
    )
    return "drill-history", chain([["answered_at", *COLUMNS]], rows)
