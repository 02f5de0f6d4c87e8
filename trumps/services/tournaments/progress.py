"""Moving tournaments on: results, the next games and the next round.

What is due is read from the rows alone, so any worker of any node may do it,
and a restart loses nothing. Each step is a short transaction of its own.
"""

import time
from contextlib import suppress
from datetime import timedelta
from random import sample
from threading import Lock
from uuid import UUID

from django.db import transaction
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.utils import timezone

from cardsite.commits import giving_way
from trumps.models.matches import Match, MatchStatus
from trumps.models.tournaments import Pairing, Tournament
from trumps.services.tournaments import rounds
from trumps.services.tournaments.access import (
    NoSuchTournament,
    lock_tournament,
)
from trumps.services.tournaments.tables import TableDirector

# How long a caller goes on: briefly for bots, and longer while people wait.
SECONDS_FOR_BOTS = 0.05
SECONDS_FOR_PEOPLE = 1.0
PERIOD = timedelta(seconds=2)  # Of the schedule.
SECONDS_A_RUN = 1.7
HAS_PEOPLE = Q(first__player__isnull=False) | Q(second__player__isnull=False)

_reader_at_work = Lock()


def advance(tournament_id: UUID) -> None:
    """Take the steps that are due, for a while. The schedule does the rest."""
    began = time.monotonic()
    with suppress(NoSuchTournament):
        while _is_due(tournament_id):
            with giving_way():
                take_step(tournament_id)
            if not _has_time(tournament_id, began):
                return


def advance_after_commit(tournament_id: UUID) -> None:
    """A change stands even if this fails, and the schedule tries again."""
    transaction.on_commit(lambda: advance(tournament_id), robust=True)


def advance_for_reader(tournament: Tournament) -> None:
    """Let one reader of a worker help, and the others see it as it stands."""
    is_playing = tournament.status == MatchStatus.PLAYING
    if is_playing and _reader_at_work.acquire(blocking=False):
        try:
            advance(tournament.pk)
        finally:
            _reader_at_work.release()
        with suppress(Tournament.DoesNotExist):
            tournament.refresh_from_db()


def follow_match(match: Match) -> None:
    """Go on at once from a tournament's game that has just ended."""
    if match.status == MatchStatus.FINISHED and match.pairing:
        advance_after_commit(match.pairing.tournament_id)


def advance_all() -> None:
    """The schedule's job. Each tournament that is due has a turn, by lot."""
    stop = time.monotonic() + SECONDS_A_RUN
    while due := list(due_tournaments().values_list("pk", flat=True)):
        for tournament_id in sample(due, len(due)):
            advance(tournament_id)
            if time.monotonic() > stop:
                return


def any_due() -> bool:
    return due_tournaments().exists()


def due_tournaments() -> QuerySet[Tournament]:
    """Those with a table to attend to, or with none left in their round."""
    in_play = Pairing.objects.filter(tournament=OuterRef("pk"), finished=False)
    due = _due_tables().filter(tournament=OuterRef("pk"))
    playing = Tournament.objects.filter(status=MatchStatus.PLAYING)
    return playing.filter(Exists(due) | ~Exists(in_play))


def take_step(tournament_id: UUID) -> None:
    """Attend to one table, people's first, or else pair the next round."""
    with lock_tournament(tournament_id) as tournament:
        if tournament.status != MatchStatus.PLAYING:
            return
        people_first = Case(When(HAS_PEOPLE, then=0), default=1)
        due = _due_tables().filter(tournament=tournament)
        due = due.select_related("first__player", "second__player")
        if pairing := due.order_by(people_first, "number").first():
            TableDirector(tournament, pairing).attend()
        elif not tournament.pairings.filter(finished=False).exists():
            rounds.pair_next_round(tournament)


def _due_tables() -> QuerySet[Pairing]:
    """The unfinished ones at which no player's clock is running."""
    on_the_clock = Match.objects.filter(
        pairing=OuterRef("pk"), deadline__gt=timezone.now()
    )
    return Pairing.objects.filter(~Exists(on_the_clock), finished=False)


def _is_due(tournament_id: UUID) -> bool:
    return due_tournaments().filter(pk=tournament_id).exists()


def _has_time(tournament_id: UUID, began: float) -> bool:
    spent = time.monotonic() - began
    if spent < SECONDS_FOR_BOTS:
        return True
    waiting = _due_tables().filter(HAS_PEOPLE, tournament=tournament_id)
    return spent < SECONDS_FOR_PEOPLE and waiting.exists()
