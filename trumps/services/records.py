"""Records and leaderboards, read from running totals, never from history."""

from typing import Any

from django.db.models import QuerySet

from cardsite.players.models import Player
from trumps.models.battles import HeroDeck
from trumps.models.matches import MatchRecord, Seat
from trumps.models.records import HAS_PLAYED, Record
from trumps.rules.ranks import ranked

LEADERS = 100


def count_outcomes(seats: list[Seat]) -> None:
    """Add results to records, locking in one order to avoid a deadlock."""
    people = (seat for seat in seats if seat.player_id)
    outcomes = {seat.player_id: seat.result for seat in people if seat.result}
    locked = MatchRecord.objects.select_for_update().order_by("pk")
    for record in locked.filter(pk__in=outcomes):
        record.add_outcome(outcomes[record.pk])
        record.save()


def records_of(player: Player | None) -> dict[str, Record]:
    """A player's records, with noughts for a game not yet tried."""
    key = player.pk if player else None
    return {
        "battles": HeroDeck.objects.filter(pk=key).first() or HeroDeck(),
        "matches": MatchRecord.objects.filter(pk=key).first() or MatchRecord(),
    }


def leaderboards() -> dict[str, list[Record]]:
    """The best records, each with a `rank` that equal records share."""
    return {
        "battles": _ranked(leaders(HeroDeck.objects.all())),
        "matches": _ranked(leaders(MatchRecord.objects.all())),
    }


def leaders(records: QuerySet[Any]) -> QuerySet[Any]:
    """The best records, in an index's order, so only they are read."""
    listed = records.filter(HAS_PLAYED, player__is_active=True)
    ordered = listed.order_by("-wins", "losses", "pk")
    return ordered.select_related("player")[:LEADERS]


def _ranked(records: QuerySet[Any]) -> list[Record]:
    for rank, record in ranked(records, lambda r: (r.wins, r.losses)):
        record.rank = rank
    return list(records)
