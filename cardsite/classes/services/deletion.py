"""Removing pupils and deleting classes.

A pupil belongs to the class, and is erased with their place. An account
loses only its place, and the work that hangs from it.
"""

from uuid import UUID

from django.db.models import QuerySet

from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.classes.models.work import Attempt
from cardsite.classes.services.assignments import delete_work
from cardsite.erasure import erase_players, erasing
from cardsite.players.models import Player
from trumps.models.tournaments import Entrant, Tournament
from trumps.services.tournaments.deletion import (
    delete_gradually,
    delete_tournaments,
    forget_entrants,
    tournaments_only_of,
)


@erasing()
def remove_pupil(place: Membership) -> None:
    in_class = Entrant.objects.filter(
        tournament__school_class=place.school_class_id
    )
    forget_entrants(in_class.filter(player=place.player_id))
    _delete_places(Membership.objects.filter(pk=place.pk))


def delete_class(school_class: SchoolClass) -> None:
    delete_classes(SchoolClass.objects.filter(pk=school_class.pk))


def delete_classes(classes: QuerySet[SchoolClass]) -> None:
    delete_gradually(tournaments_going_with(classes))
    _erase_classes(classes)


def tournaments_going_with(
    classes: QuerySet[SchoolClass],
) -> QuerySet[Tournament]:
    """The classes' own, and those that their pupils keep to themselves."""
    places = Membership.objects.filter(school_class__in=classes)
    own = Tournament.objects.filter(school_class__in=classes)
    return own | tournaments_only_of(_pupils_in(places))


@erasing()
def _erase_classes(classes: QuerySet[SchoolClass]) -> None:
    ids = _locked_ids(classes)
    delete_tournaments(Tournament.objects.filter(school_class__in=ids))
    _delete_places(Membership.objects.filter(school_class__in=ids))
    SchoolClass.objects.filter(pk__in=ids).delete()


def delete_classes_only_of(teachers: QuerySet[Player]) -> None:
    """Call it in a transaction, so that two who leave at once take turns."""
    _locked_ids(SchoolClass.objects.filter(teachers__in=teachers))
    _erase_classes(classes_only_of(teachers))


def classes_only_of(teachers: QuerySet[Player]) -> QuerySet[SchoolClass]:
    """The classes that would have no teacher without these."""
    others = Player.objects.exclude(pk__in=teachers)
    taught = SchoolClass.objects.filter(teachers__in=teachers)
    return taught.exclude(teachers__in=others).distinct()


def _locked_ids(classes: QuerySet[SchoolClass]) -> list[UUID]:
    rows = SchoolClass.objects.filter(pk__in=classes.values("pk"))
    locked = rows.select_for_update().order_by("pk")
    return list(locked.values_list("pk", flat=True))


def _pupils_in(places: QuerySet[Membership]) -> QuerySet[Player]:
    return Player.objects.filter(is_pupil=True, pk__in=places.values("player"))


def _delete_places(places: QuerySet[Membership]) -> None:
    # The lock holds back a pupil who is becoming an account just now.
    pupils = _pupils_in(places).select_for_update()
    ids = list(pupils.values_list("pk", flat=True))
    delete_work(Attempt.objects.filter(membership__in=places))
    places.delete()
    erase_players(Player.objects.filter(pk__in=ids))
