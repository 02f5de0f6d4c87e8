"""Finding matches and seats. Nothing here locks or writes."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet

from cardsite.players.models import Player
from trumps.models.matches import Match, Seat
from trumps.services.matches.referee import NoSuchMatch


def seats_of(player: Player | None) -> QuerySet[Seat]:
    """A player's seats, one for each of their matches."""
    if player is None:
        return Seat.objects.none()
    seats = Seat.objects.filter(player=player).select_related("match")
    return seats.prefetch_related("match__seats__player")


def match_with_seats(match_id: UUID) -> Match:
    """A match as anyone with its link may see it: settings and seats."""
    matches = Match.objects.defer("table_data")
    match = matches.prefetch_related("seats__player").filter(pk=match_id)
    if (found := match.first()) is None:
        raise NoSuchMatch
    return found


def rematch_of(match_id: UUID) -> UUID | None:
    offers = Match.objects.filter(previous=match_id)
    return offers.values_list("pk", flat=True).first()


def host_of(seats: Sequence[Seat]) -> Seat | None:
    """The person in the first seat that has one."""
    return next((seat for seat in seats if seat.player_id), None)
