"""Deleting players, with the classes that nobody else teaches."""

from django.db.models import QuerySet

from cardsite.classes.services.deletion import (
    classes_only_of,
    delete_classes_only_of,
    tournaments_going_with,
)
from cardsite.erasure import erase_players, erasing
from cardsite.players.admins import require_another_admin
from cardsite.players.models import Player
from trumps.services.tournaments.deletion import (
    delete_gradually,
    tournaments_only_of,
)


def delete_players(players: QuerySet[Player]) -> None:
    # A refusal must come before the tournaments go.
    require_another_admin(players.values_list("pk", flat=True))
    delete_gradually(tournaments_going_with(classes_only_of(players)))
    delete_gradually(tournaments_only_of(players))
    with erasing():
        delete_classes_only_of(players)
        erase_players(players)


def delete_player(player: Player) -> None:
    delete_players(Player.objects.filter(pk=player.pk))
