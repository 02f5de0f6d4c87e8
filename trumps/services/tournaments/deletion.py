"""Deleting tournaments, and taking players' names out of them."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from cardsite.admission import heavy
from cardsite.commits import giving_way
from cardsite.players.models import Player
from trumps.models.matches import Match, MatchStatus, Seat
from trumps.models.names import numbered_name
from trumps.models.tournaments import Entrant, Tournament
from trumps.services.matches.lobby import delete_matches
from trumps.services.packs.snapshots import release_snapshots
from trumps.services.tournaments.access import (
    NoSuchTournament,
    lock_tournament,
    lock_tournaments,
)

BATCH = 100  # Games.


@heavy
def delete_tournament(tournament: Tournament) -> None:
    _delete_gradually(tournament)


def delete_gradually(tournaments: QuerySet[Tournament]) -> None:
    """Call it before the transaction that deletes what they belong to."""
    for tournament in tournaments:
        with suppress(NoSuchTournament):  # Another request was first.
            _delete_gradually(tournament)


def _delete_gradually(tournament: Tournament) -> None:
    """Stop it, then delete its games a few at a time, so others can play."""
    with lock_tournament(tournament.pk) as locked:
        locked.status = MatchStatus.FINISHED
        _detach_rated_games(locked)
    games = Match.objects.filter(pairing__tournament=tournament)
    while batch := list(games.values_list("pk", flat=True)[:BATCH]):
        with giving_way():
            delete_matches(Match.objects.filter(pk__in=batch))
    delete_tournaments(Tournament.objects.filter(pk=tournament.pk))


def _detach_rated_games(tournament: Tournament) -> None:
    """Those in play go on as ordinary matches.

    An organiser can then neither cause a rated loss nor undo one.
    """
    Match.objects.filter(
        pairing__tournament=tournament,
        status=MatchStatus.PLAYING,
        rated=True,
        seats__player__isnull=False,
    ).update(pairing=None, game=None)


@transaction.atomic
def delete_tournaments(tournaments: QuerySet[Tournament]) -> None:
    """Delete them with their games, and the snapshots that only they used."""
    chosen = lock_tournaments(tournaments)
    digests = set(chosen.values_list("snapshot", flat=True))
    delete_matches(Match.objects.filter(pairing__tournament__in=chosen))
    chosen.delete()
    release_snapshots(digests)


def forget_players(players: QuerySet[Player]) -> None:
    """Withdraw them namelessly, and delete what that leaves to nobody."""
    lock_tournaments(_involving(players))
    delete_tournaments(tournaments_only_of(players))
    forget_entrants(Entrant.objects.filter(player__in=players))


def tournaments_only_of(players: QuerySet[Player]) -> QuerySet[Tournament]:
    """Those that nobody could start, or would want, without these players."""
    others = Entrant.objects.filter(
        tournament=OuterRef("pk"), player__isnull=False
    ).exclude(player__in=players)
    unrun = Q(organiser=None) | Q(organiser__in=players)
    unwanted = Q(status=MatchStatus.WAITING) | ~Exists(others)
    return _involving(players).filter(unrun, unwanted, school_class=None)


def _involving(players: QuerySet[Player]) -> QuerySet[Tournament]:
    entered = Entrant.objects.filter(player__in=players).values("tournament")
    return Tournament.objects.filter(
        Q(organiser__in=players) | Q(pk__in=entered)
    )


@transaction.atomic
def forget_entrants(entrants: QuerySet[Entrant]) -> None:
    """Their results stay, without the names, as their opponents' must."""
    held = lock_tournaments(Tournament.objects.filter(entrants__in=entrants))
    held.update(version=F("version") + 1)
    for entrant in entrants:
        Seat.objects.filter(
            match__pairing__tournament=entrant.tournament_id,
            player=entrant.player_id,
        ).update(alias=numbered_name(entrant.number))
    entrants.filter(tournament__status=MatchStatus.WAITING).delete()
    playing = entrants.filter(tournament__status=MatchStatus.PLAYING)
    playing.update(withdrawn=True)
    entrants.update(player=None)
