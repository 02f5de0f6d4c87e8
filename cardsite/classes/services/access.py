"""Who may see a class. Someone else's looks like one that does not exist.

Each function takes a player, or None for a visitor who is none.
"""

from uuid import UUID

from django.db.models import Q, QuerySet

from cardsite.classes.models.roster import Membership, SchoolClass
from cardsite.players.models import Player
from cardsite.refusals import NotFound

NO_CLASS = "You have no such class."


def classes_taught(player: Player | None) -> QuerySet[SchoolClass]:
    classes = SchoolClass.objects
    return classes.filter(teachers=player) if player else classes.none()


def memberships_of(player: Player | None) -> QuerySet[Membership]:
    places = Membership.objects.select_related("school_class")
    return places.filter(player=player) if player else places.none()


def classes_of(player: Player | None) -> QuerySet[SchoolClass]:
    """The classes that `player` teaches or is in."""
    taught = classes_taught(player).values("pk")
    joined = memberships_of(player).values("school_class")
    return SchoolClass.objects.filter(Q(pk__in=taught) | Q(pk__in=joined))


def teaches(player: Player | None, class_id: UUID) -> bool:
    return classes_taught(player).filter(pk=class_id).exists()


def taught_class(player: Player | None, class_id: UUID) -> SchoolClass:
    """The class, if `player` teaches it."""
    if found := classes_taught(player).filter(pk=class_id).first():
        return found
    raise NotFound(NO_CLASS)


def own_membership(player: Player | None, class_id: UUID) -> Membership:
    """The place that `player` has in the class, as a pupil."""
    if found := memberships_of(player).filter(school_class=class_id).first():
        return found
    raise NotFound(NO_CLASS)


def pupils_of(school_class: SchoolClass) -> QuerySet[Membership]:
    """The register, in the order of the names."""
    places = school_class.memberships.select_related("player")
    return places.order_by("name_key")


def taught_pupil(
    player: Player | None, class_id: UUID, pupil_id: UUID
) -> Membership:
    """A pupil's place in a class that `player` teaches."""
    places = pupils_of(taught_class(player, class_id))
    if found := places.filter(public_id=pupil_id).first():
        return found
    raise NotFound("The class has no such pupil.")
