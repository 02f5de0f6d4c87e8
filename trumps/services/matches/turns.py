"""All the turns that wait for one player, to see and to play in bulk."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Refusal
from trumps.models.matches import MatchStatus, Seat
from trumps.models.rounds import MatchRound
from trumps.rules import Outcome
from trumps.rules.match import MAX_SEATS
from trumps.services.matches.moves import play_move
from trumps.services.matches.referee import NoSuchMatch, catch_up
from trumps.services.matches.seat_views import RECENT_ROUNDS, SeatView

MOST_MOVES = 100
COMMIT_SECONDS = 0.03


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


def answer_turns(
    player: Player, moves: Sequence[Mapping[str, Any]]
) -> list[MoveResult]:
    """Play each move by itself.

    SQLite has one writer and slow commits, so there moves share one for a
    short while, and then leave the lock to others.
    """
    unplayed = (_answer_turn(player, **move) for move in moves)
    if connection.vendor != "sqlite":
        return list(unplayed)
    results = _in_one_commit(unplayed)
    while len(results) < len(moves):
        time.sleep(COMMIT_SECONDS / 2)
        results += _in_one_commit(unplayed)
    return results


@transaction.atomic
def _in_one_commit(unplayed: Iterator[MoveResult]) -> list[MoveResult]:
    stop, results = time.monotonic() + COMMIT_SECONDS, []
    for result in unplayed:
        results.append(result)
        if time.monotonic() > stop:
            break
    return results


def _answer_turn(
    player: Player, match: UUID, stat: str, round: int
) -> MoveResult:
    """A refusal is this move's result, and spoils no other."""
    try:
        outcome = play_move(player, match, stat, round, by_program=True)
    except Refusal as refusal:
        return MoveResult(match, refusal=refusal)
    return MoveResult(match, outcome)


def _in_play(player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(
        player=player, outcome="", match__status=MatchStatus.PLAYING
    )
