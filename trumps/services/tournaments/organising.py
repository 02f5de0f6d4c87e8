"""What an organiser does: make a tournament, start it and end it early."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction

from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound, Refusal
from trumps.models.matches import MatchStatus
from trumps.models.tournaments import Entrant, Tournament
from trumps.rules.match import MIN_SEATS, check_seats
from trumps.rules.packs.pack import Pack
from trumps.rules.tournaments.plan import MIN_ENTRANTS, Format
from trumps.services.packs.snapshots import take_snapshot
from trumps.services.tournaments import progress, rounds
from trumps.services.tournaments.access import lock_tournament, tournaments_of
from trumps.services.tournaments.classrooms import classrooms


class TooManyTournaments(Conflict):
    code = "too_many_tournaments"


class TooFewEntrants(Conflict):
    code = "too_few_entrants"


class TournamentStarted(Conflict):
    code = "already_started"


@transaction.atomic
def create(
    organiser: Player,
    pack: Pack,
    bots: Sequence[str] = (),
    class_id: UUID | None = None,
    **choices: Any,
) -> UUID:
    """Make a tournament, with `choices` for its fields.

    Its bots are entered, and so are a class's pupils if they all fit.
    """
    tournament = Tournament(
        organiser=organiser,
        school_class_id=class_id,
        pack_name=pack.name,
        **choices,
    )
    check_seats(pack, MIN_SEATS)
    _check_plan(tournament, len(bots))
    _require_room(organiser)
    pupils = _pupils_taught(organiser, class_id) if class_id else []
    tournament.snapshot = take_snapshot(pack)
    tournament.save(force_insert=True)
    _enter_first(tournament, bots, pupils)
    return tournament.pk


def leaves_pupils_out(tournament_id: UUID) -> bool:
    """Whether it is for a class, and has fewer players than that has."""
    tournament = Tournament.objects.get(pk=tournament_id)
    class_id = tournament.school_class_id
    pupils = classrooms().pupils_of(class_id) if class_id else {}
    return tournament.entrants.exclude(player=None).count() < len(pupils)


def start(organised: Tournament) -> None:
    with lock_tournament(organised.pk) as tournament:
        if tournament.status != MatchStatus.WAITING:
            raise TournamentStarted("This tournament has already started.")
        if (entrants := tournament.entrants.count()) < MIN_ENTRANTS:
            raise TooFewEntrants("Wait for two entrants before you start.")
        tournament.status = MatchStatus.PLAYING
        tournament.rounds = tournament.plan.rounds_for(entrants)
        rounds.pair_next_round(tournament)
    progress.advance_after_commit(organised.pk)


def end_after_this_round(organised: Tournament) -> None:
    with lock_tournament(organised.pk) as tournament:
        if tournament.status != MatchStatus.PLAYING:
            raise Conflict("This tournament has no round in play.")
        tournament.rounds, tournament.cut_short = tournament.round, True


def _check_plan(tournament: Tournament, bots: int) -> None:
    if tournament.rounds and tournament.format != Format.SWISS:
        raise Refusal(
            "A round robin lasts until all have met. Leave out the rounds.",
            "rounds",
        )
    if bots > (capacity := tournament.plan.capacity):
        raise Refusal(
            f"This tournament has room for {capacity} entrants. Enter fewer "
            "bots or, below 64, lower the deals or the round limit.",
            "bots",
        )


def _require_room(organiser: Player) -> None:
    """A class that the organiser has left is no longer theirs to tidy."""
    own = tournaments_of(organiser).filter(organiser=organiser)
    unfinished = own.exclude(status=MatchStatus.FINISHED)
    if unfinished.count() >= settings.TOURNAMENTS_PER_PLAYER:
        raise TooManyTournaments(
            f"You may run {settings.TOURNAMENTS_PER_PLAYER:,} unfinished "
            "tournaments. Finish or delete one first."
        )


def _pupils_taught(teacher: Player, class_id: UUID) -> list[UUID]:
    if class_id not in classrooms().taught_by(teacher):
        raise NotFound("You teach no such class.", "class")
    return list(classrooms().pupils_of(class_id))


def _enter_first(
    tournament: Tournament, bots: Sequence[str], pupils: list[UUID]
) -> None:
    entrants = [Entrant(bot=bot) for bot in bots]
    if len(bots) + len(pupils) <= tournament.plan.capacity:
        entrants += [Entrant(player_id=pupil) for pupil in pupils]
    for number, entrant in enumerate(entrants, 1):
        entrant.tournament, entrant.number = tournament, number
    Entrant.objects.bulk_create(entrants)
