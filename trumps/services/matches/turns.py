"""All the turns that wait for one player, to see and to play in bulk."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Refusal
from trumps.models.matches import MatchRound, MatchStatus, Seat
from trumps.rules import Outcome
from trumps.rules.match import MAX_SEATS
from trumps.services.matches.moves import play_move
from trumps.services.matches.referee import NoSuchMatch, catch_up
from trumps.services.matches.seat_views import RECENT_ROUNDS, SeatView

MOST_MOVES = 100


@dataclass(frozen=True)
class MoveResult:
    match: UUID
    outcome: Outcome | None = None
    refusal: Refusal | None = None


def overdue_matches(player: Player) -> list[UUID]:
    """Those whose timer has run out, which nobody else may be reading."""
    overdue = _in_play(player).filter(match__deadline__lte=timezone.now())
    oldest_first = overdue.order_by("match__deadline")
    return list(oldest_first.values_list("match", flat=True)[:MOST_MOVES])


def catch_up_all(match_ids: Iterable[UUID]) -> None:
    for match_id in match_ids:
        with suppress(NoSuchMatch):  # It was deleted meanwhile.
            catch_up(match_id)


def seats_on_turn(player: Player) -> QuerySet[Seat]:
    is_picker = Q()
    for number in range(MAX_SEATS):
        is_picker |= Q(number=number, match__table_data__picker=number)
    return _in_play(player).filter(is_picker).select_related("match")


def views_from(seats: Sequence[Seat], player: Player) -> list[SeatView]:
    """The player's view of each seat's match, in two queries for all."""
    matches = [seat.match for seat in seats]
    latest = MatchRound.objects.order_by("-number")[:RECENT_ROUNDS]
    prefetch_related_objects(
        matches,
        Prefetch("seats", Seat.objects.select_related("player")),
        Prefetch("rounds", latest, to_attr="latest_rounds"),
    )
    return [
        SeatView(match, player).with_rounds(vars(match)["latest_rounds"])
        for match in matches
        if match.seats.all()  # It may have been deleted since it was read.
    ]


def answer_turn(
    player: Player, match: UUID, stat: str, round: int
) -> MoveResult:
    """Play one move of many. A refusal is its result, and spoils no other."""
    try:
        outcome = play_move(player, match, stat, round, by_program=True)
    except Refusal as refusal:
        return MoveResult(match, refusal=refusal)
    return MoveResult(match, outcome)


def _in_play(player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(
        player=player, outcome="", match__status=MatchStatus.PLAYING
    )
