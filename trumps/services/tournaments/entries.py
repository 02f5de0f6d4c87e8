"""Entering a tournament, withdrawing from it, and coming back."""

from uuid import UUID

from django.db import transaction
from django.db.models import F, Max

from cardsite.players.models import Player
from cardsite.players.services import offer_nickname
from cardsite.refusals import Conflict
from trumps.models.matches import Match, MatchStatus, Seat
from trumps.models.tournaments import Entrant, Tournament
from trumps.rules.absence import MISSES_TO_BE_AWAY
from trumps.services.matches.referee import lock_match
from trumps.services.tournaments import progress
from trumps.services.tournaments.access import (
    lock_tournament,
    lock_tournaments,
    organised_tournament,
    visible_tournament,
)


class EntriesClosed(Conflict):
    code = "entries_closed"


class NotEntered(Conflict):
    code = "not_entered"


class TournamentFull(Conflict):
    code = "tournament_full"


def join(player: Player, visible: Tournament) -> None:
    """Enter, or else come back after withdrawing or being away."""
    with lock_tournament(visible.pk) as tournament:
        if not (entrant := tournament.entrants.filter(player=player).first()):
            _enter(tournament, player)
        elif tournament.status == MatchStatus.PLAYING:
            _set_present(entrant, by=player, is_present=True)


@transaction.atomic
def join_as(player: Player, visible: Tournament, nickname: str) -> None:
    """Enter and, for a guest, take any new nickname: both, or neither."""
    join(player, visible)
    offer_nickname(player, nickname)


def withdraw(
    player: Player | None, tournament_id: UUID, number: int | None = None
) -> None:
    """Withdraw oneself or, as the organiser, the entrant with this number.

    Before the start they are struck off. After it, their results stand.
    """
    with lock_tournament(tournament_id) as tournament:
        entrant = _entrant_to_withdraw(player, tournament, number)
        if tournament.status == MatchStatus.FINISHED:
            raise Conflict("This tournament is over, and its results stand.")
        if tournament.status == MatchStatus.WAITING:
            entrant.delete()
        else:
            _set_present(entrant, by=player, is_present=False)
    progress.advance_after_commit(tournament_id)


@transaction.atomic
def rename_in_class(class_id: UUID, player_id: UUID, name: str) -> None:
    """Show a pupil's new name in the class's standings, and at its tables."""
    held = Tournament.objects.filter(school_class=class_id)
    entered = lock_tournaments(held.filter(entrants__player=player_id))
    entered.update(version=F("version") + 1)
    seats = Seat.objects.filter(match__pairing__tournament__in=entered)
    seats.filter(player=player_id).update(alias=name)


def playing_match(
    player: Player | None, tournament: Tournament
) -> UUID | None:
    """The game that a player is in just now."""
    if player is None or tournament.status != MatchStatus.PLAYING:
        return None
    games = Match.objects.filter(
        pairing__tournament=tournament,
        pairing__finished=False,
        status=MatchStatus.PLAYING,
        seats__player=player,
    )
    return games.values_list("pk", flat=True).first()


def _entrant_to_withdraw(
    player: Player | None, tournament: Tournament, number: int | None
) -> Entrant:
    visible_tournament(player, tournament.pk)
    own = player and tournament.entrants.filter(player=player).first()
    if own and number in (None, own.number):
        return own
    if number is not None:
        organised_tournament(player, tournament.pk)
        if other := tournament.entrants.filter(number=number).first():
            return other
    raise NotEntered("That player is not in this tournament.")


def _enter(tournament: Tournament, player: Player) -> None:
    if not tournament.takes_entries:
        raise EntriesClosed("It is too late to enter this tournament.")
    if tournament.entrants.count() >= (capacity := tournament.plan.capacity):
        raise TournamentFull(f"All {capacity} places are taken.")
    last = tournament.entrants.aggregate(last=Max("number"))["last"] or 0
    tournament.entrants.create(player=player, number=last + 1)


def _set_present(
    entrant: Entrant, by: Player | None, is_present: bool
) -> None:
    """A game in play is not forfeited: the stand-in picks in their place.

    Only its own player can give up a rated one.
    """
    entrant.withdrawn, entrant.away = not is_present, False
    entrant.save()
    player = entrant.player
    if player and (match_id := playing_match(player, entrant.tournament)):
        with lock_match(match_id) as referee:
            if player == by or not referee.match.rated:
                missed = 0 if is_present else MISSES_TO_BE_AWAY
                referee.set_missed(referee.seat_of(player), missed)
