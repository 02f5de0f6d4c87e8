"""Removes the rows that have outlived their use."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import IdempotencyKey, Player, RateLimitCounter
from cardsite.site.services.deletion import delete_players
from trumps.services.packs.imports import abandoned_drafts

BATCH = 100  # Short transactions, so that play goes on meanwhile.


def prune() -> dict[str, int]:
    """How many of each kind of row were removed."""
    now = timezone.now()
    cooled_off = now - settings.AXES_COOLOFF_TIME
    expired: dict[str, QuerySet[Any]] = {
        "retry keys": IdempotencyKey.expired(),
        "unsaved packs": abandoned_drafts(),
        "sessions": Session.objects.filter(expire_date__lt=now),
        "limit counters": RateLimitCounter.objects.filter(expires__lt=now),
        "failed sign-ins": AccessAttempt.objects.filter(
            attempt_time__lt=cooled_off
        ),
    }
    counts = {kind: rows.delete()[0] for kind, rows in expired.items()}
    return {"idle guests": _prune_guests(), **counts}


def _prune_guests() -> int:
    # A day past the session's end, since a visit is noted once a day.
    idle = timedelta(days=1, seconds=settings.SESSION_COOKIE_AGE)
    guests = Player.objects.filter(
        username=None, last_seen__lt=timezone.now() - idle
    )
    count = guests.count()
    while batch := list(guests.values_list("pk", flat=True)[:BATCH]):
        delete_players(guests.filter(pk__in=batch))
    return count
