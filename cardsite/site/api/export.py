"""Everything that the site holds about a player, as they may see it."""

from typing import Any

from cardsite.players.models import Player
from cardsite.site.api.serializers import MeSerializer
from trumps.api import battles_export


def export(player: Player) -> dict[str, Any]:
    return {
        "account": MeSerializer(player).data,
        "heroes": battles_export.export(player),
    }
