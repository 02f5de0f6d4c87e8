"""Deleting players, with the classes that nobody else teaches."""

from django.db.models import QuerySet

from cardsite.classes.services.deletion import delete_classes_only_of
from cardsite.erasure import erase_players, erasing
from cardsite.players.models import Player


def delete_players(players: QuerySet[Player]) -> None:
    with erasing():
        delete_classes_only_of(players)
        erase_players(players)


def delete_player(player: Player) -> None:
    delete_players(Player.objects.filter(pk=player.pk))
