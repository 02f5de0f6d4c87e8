"""Deleting players, and whatever else has outlived its use."""

from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import IdempotencyKey, Player, RateLimitCounter
from cardsite.refusals import Unavailable
from trumps.models.battles import HeroDeck
from trumps.services.matches.actions import delete_matches_only_of
from trumps.services.packs.imports import abandoned_drafts

BATCH = 100  # Short transactions, so that play goes on meanwhile.


def delete_players(players: QuerySet[Player]) -> None:
    try:
        _delete(players)
    except IntegrityError as error:  # A move was stored meanwhile.
        raise Unavailable("That player is playing. Try again.") from error


def delete_player(player: Player) -> None:
    delete_players(Player.objects.filter(pk=player.pk))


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


@transaction.atomic
def _delete(players: QuerySet[Player]) -> None:
    # A turn locks its deck first. So must we, or the two would deadlock.
    list(HeroDeck.objects.filter(player__in=players).select_for_update())
    names = players.exclude(username=None).values("username_key")
    AccessAttempt.objects.filter(username__in=names).delete()
    delete_matches_only_of(players)
    players.delete()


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
