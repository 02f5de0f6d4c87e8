from typing import Any

from cardsite.classes.models import Membership
from cardsite.players.models import Player


def export(player: Player) -> list[dict[str, Any]]:
    """The classes that a player is in, without their codes."""
    places = Membership.objects.filter(player=player).order_by("created")
    return [
        {"name": place.school_class.name, "joined": place.created}
        for place in places.select_related("school_class")
    ]
