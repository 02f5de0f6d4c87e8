"""Finding and locking a tournament, and who may see or run it."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from cardsite.players.models import Player
from cardsite.refusals import Forbidden, NotFound
from trumps.models.matches import MatchStatus
from trumps.models.tournaments import Entrant, Tournament
from trumps.services.pictures.storage import release_pictures
from trumps.services.tournaments.classrooms import classrooms


class NoSuchTournament(NotFound):
    def __init__(self) -> None:
        super().__init__(
            "There is no such tournament, or it is for a class that you are "
            "not in."
        )


def tournaments_of(player: Player | None) -> QuerySet[Tournament]:
    """Those that a player runs or has entered, and their classes'."""
    if player is None:
        return Tournament.objects.none()
    entered = Entrant.objects.filter(player=player).values("tournament")
    own = Q(organiser=player) | Q(pk__in=entered)
    return Tournament.objects.filter(
        own & Q(school_class=None) | Q(school_class__in=_classes_of(player))
    )


def class_tournaments(
    player: Player | None, class_id: UUID
) -> QuerySet[Tournament]:
    if class_id not in _classes_of(player):
        raise NotFound("You have no such class.")
    return Tournament.objects.filter(school_class=class_id)


def visible_tournament(player: Player | None, id: UUID) -> Tournament:
    found = Tournament.objects.filter(pk=id).first()
    if found and may_see(player, found):
        return found
    raise NoSuchTournament


def may_see(player: Player | None, tournament: Tournament) -> bool:
    """A class's is for its teachers and pupils, and any other for anyone."""
    class_id = tournament.school_class_id
    return class_id is None or class_id in _classes_of(player)


def organised_tournament(player: Player | None, id: UUID) -> Tournament:
    tournament = visible_tournament(player, id)
    if not is_organiser(player, tournament):
        raise Forbidden("Only the organiser of this tournament can do that.")
    return tournament


def is_organiser(player: Player | None, tournament: Tournament) -> bool:
    """A class's tournament is run by each of its teachers."""
    if tournament.school_class_id:
        return tournament.school_class_id in classrooms().taught_by(player)
    return player is not None and player.pk == tournament.organiser_id


@contextmanager
def lock_tournament(id: UUID) -> Iterator[Tournament]:
    """A transaction that changes a tournament, and saves it as it ends.

    Take this lock before that of any match, or the two could deadlock.
    """
    with transaction.atomic():
        rows = Tournament.objects.select_for_update(no_key=True)
        if (tournament := rows.filter(pk=id).first()) is None:
            raise NoSuchTournament
        yield tournament
        tournament.version += 1
        tournament.save()
        if tournament.status == MatchStatus.FINISHED:
            release_pictures(tournament.pack.uploaded_pictures)


def lock_tournaments(
    tournaments: QuerySet[Tournament],
) -> QuerySet[Tournament]:
    """Lock several, in order, for the rest of the caller's transaction."""
    rows = Tournament.objects.filter(pk__in=tournaments.values("pk"))
    ids = rows.select_for_update().order_by("pk").values_list("pk", flat=True)
    return Tournament.objects.filter(pk__in=list(ids))


def _classes_of(player: Player | None) -> list[UUID]:
    return [*classrooms().taught_by(player), *classrooms().attended_by(player)]
