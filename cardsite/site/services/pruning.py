"""Removes the rows that have outlived their use.

It works in small transactions, so that play goes on meanwhile and a nearly
full disk still has room for each.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.commits import giving_way
from cardsite.players.models import IdempotencyKey, Player, RateLimitCounter
from cardsite.site.services.deletion import delete_players
from poker.services.linked_ranges import forgotten_ranges
from poker.services.reviews.library import abandoned_reviews, erase_reviews
from trumps.services.packs.imports import abandoned_drafts
from trumps.services.packs.snapshots import release_snapshots, unused_snapshots
from trumps.services.pictures.storage import (
    forgotten_pictures,
    release_pictures,
)

Rows = QuerySet[Any]


def prune() -> dict[str, int]:
    """How many of each kind of row were removed."""
    now = timezone.now()
    sessions = Session.objects.filter(expire_date__lt=now)
    counters = RateLimitCounter.objects.filter(expires__lt=now)
    cooled_off = now - settings.AXES_COOLOFF_TIME
    failures = AccessAttempt.objects.filter(attempt_time__lt=cooled_off)
    # Guests go last, since one that is playing refuses to be deleted.
    counts = {
        "retry keys": _remove(IdempotencyKey.expired(), 200),
        "sessions": _remove(sessions, 200),
        "limit counters": _remove(counters, 200),
        "failed sign-ins": _remove(failures, 200),
        "unsaved packs": _remove(abandoned_drafts(), 1),
        "unfinished reviews": _remove(abandoned_reviews(), 1, erase_reviews),
        "unused pack snapshots": _remove(unused_snapshots(), 1, _release),
        "unused pictures": _remove(forgotten_pictures(), 20, _erase_pictures),
        "linked ranges": _remove(forgotten_ranges(), 20),
        "idle guests": _remove(_idle_guests(), 20, delete_players),
    }
    _checkpoint("TRUNCATE")
    return counts


def _idle_guests() -> QuerySet[Player]:
    # A day past the session's end, since a visit is noted once a day.
    idle = timedelta(days=1, seconds=settings.SESSION_COOKIE_AGE)
    cutoff = timezone.now() - idle
    guests = Player.objects.filter(username=None, is_pupil=False)
    return guests.filter(last_seen__lt=cutoff)


def _release(snapshots: Rows) -> None:
    release_snapshots(snapshots.values_list("pk", flat=True))


def _erase_pictures(pictures: Rows) -> None:
    release_pictures(pictures.values_list("pk", flat=True))


def _remove(
    rows: Rows, size: int, delete: Callable[[Rows], object] = QuerySet.delete
) -> int:
    """Delete `size` rows at a time, or fewer if the disk has no room."""
    removed = 0
    while batch := list(rows.values_list("pk", flat=True)[:size]):
        _checkpoint("PASSIVE")
        try:
            with giving_way():
                delete(rows.filter(pk__in=batch))
            removed += len(batch)
        except OperationalError:
            if not (size := len(batch) // 2):
                raise
    return removed


def _checkpoint(mode: str) -> None:
    """Move SQLite's log into its file, so that the log's room is reused.

    It waits for no reader, since every writer would wait behind it.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        (timeout,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout = 0")
        # On a full disk it may fail, while the log still has room.
        with suppress(OperationalError):
            cursor.execute(f"PRAGMA wal_checkpoint({mode})")
        cursor.execute(f"PRAGMA busy_timeout = {timeout}")
