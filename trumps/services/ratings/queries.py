"""Reading ratings: a player's own, its history, and the two lists."""

from typing import Any

from django.db.models import QuerySet

from cardsite.players.models import Player
from trumps.models.ratings import RatedGame, Rating
from trumps.rules.ranks import ranked
from trumps.services.records import LEADERS


def rating_of(player: Player | None) -> Rating:
    """A player's rating, or the one that a newcomer starts from."""
    key = player.pk if player else None
    return Rating.objects.filter(pk=key).first() or Rating()


def rated_games_of(player: Player | None) -> QuerySet[RatedGame]:
    return RatedGame.objects.filter(player=player.pk if player else None)


def rating_lists() -> dict[str, list[Any]]:
    """The best of each kind, each with its `rank`."""
    return {"people": _leaders(False), "programs": _leaders(True)}


def _leaders(is_program: bool) -> list[Any]:
    listed = Rating.objects.filter(
        # SQLite uses no index for the bare column that `=True` compiles to.
        is_program__in=[is_program],
        games__gt=0,
        player__is_active=True,
    )
    best = listed.select_related("player").order_by("-floor", "pk")
    leaders: list[Any] = list(best[:LEADERS])
    for rank, rating in ranked(leaders, lambda rating: rating.floor):
        rating.rank = rank
    return leaders
