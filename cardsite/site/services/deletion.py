"""Deleting players, with everything that is theirs alone."""

from axes.models import AccessAttempt
from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from cardsite.players.models import Player
from cardsite.refusals import Unavailable
from trumps.models.battles import HeroDeck
from trumps.services.matches.lobby import delete_matches_only_of


def delete_players(players: QuerySet[Player]) -> None:
    try:
        _delete(players)
    except IntegrityError as error:  # A move was stored meanwhile.
        raise Unavailable("That player is playing. Try again.") from error


def delete_player(player: Player) -> None:
    delete_players(Player.objects.filter(pk=player.pk))


@transaction.atomic
def _delete(players: QuerySet[Player]) -> None:
    # A turn locks its deck first. So must we, or the two would deadlock.
    list(HeroDeck.objects.filter(player__in=players).select_for_update())
    names = players.exclude(username=None).values("username_key")
    AccessAttempt.objects.filter(username__in=names).delete()
    delete_matches_only_of(players)
    players.delete()
