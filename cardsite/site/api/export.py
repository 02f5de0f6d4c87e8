"""Everything that the site holds about a player, as they may see it."""

from typing import Any

from cardsite.players.models import Player
from cardsite.site.api.serializers import MeSerializer
from game.api import export as guess_export
from poker.api import export as poker_export
from trumps.api.battles import export as battles_export
from trumps.api.matches import export as matches_export
from trumps.api.packs import export as packs_export


def export(player: Player) -> dict[str, Any]:
    return {
        "account": MeSerializer(player).data,
        "guess": guess_export.export(player),
        "poker": poker_export.export(player),
        "heroes": battles_export.export(player),
        "packs": packs_export.export(player),
        "matches": matches_export.export(player),
    }
