"""Answers what a room asks about classes, for its tournaments."""

from uuid import UUID

from cardsite.classes.models.roster import Membership
from cardsite.classes.services import access
from cardsite.players.models import Player


class Classrooms:
    """See `trumps.services.tournaments.classrooms`."""

    def taught_by(self, player: Player | None) -> dict[UUID, str]:
        taught = access.classes_taught(player).order_by("name")
        return dict(taught.values_list("pk", "name"))

    def attended_by(self, player: Player | None) -> list[UUID]:
        places = access.memberships_of(player)
        return list(places.values_list("school_class", flat=True))

    def pupils_of(self, class_id: UUID) -> dict[UUID, str]:
        places = Membership.objects.filter(school_class=class_id)
        return dict(places.order_by("name_key").values_list("player", "name"))
