"""Erasing players, with everything in the rooms that is theirs alone."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from cardsite.players.admins import require_another_admin
from cardsite.players.lockouts import unlock
from cardsite.players.models import Player
from cardsite.refusals import Unavailable
from trumps.models.battles import HeroDeck
from trumps.services.matches.lobby import delete_matches_only_of
from trumps.services.matches.passing import delete_games_of
from trumps.services.pictures.storage import pictures_of, releasing
from trumps.services.tournaments.deletion import forget_players


@contextmanager
def erasing() -> Iterator[None]:
    """The transaction to erase in. Foreign keys are checked as it ends."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError as error:  # A move was stored meanwhile.
        raise Unavailable("That player is playing. Try again.") from error


def erase_players(players: QuerySet[Player]) -> None:
    # A turn locks its deck first. So must we, or the two would deadlock.
    list(HeroDeck.objects.filter(player__in=players).select_for_update())
    ids = list(players.values_list("pk", flat=True))
    require_another_admin(ids)
    for account in players.exclude(username=None):
        unlock(account)
    Session.objects.filter(playersession__player__in=ids).delete()
    # A deck has its player's id, and is logged under their name too.
    logged = LogEntry.objects.filter(object_id__in=map(str, ids))
    logged.update(object_repr="A deleted player")
    forget_players(players)
    delete_matches_only_of(players)
    delete_games_of(players)
    with releasing(pictures_of(players)):
        players.delete()
