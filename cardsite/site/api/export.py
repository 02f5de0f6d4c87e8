"""Everything that the site holds about a player, as they may see it."""

from typing import Any

from cardsite.classes.api import export as classes_export
from cardsite.classes.api.live import export as live_export
from cardsite.classes.api.work import export as work_export
from cardsite.players.models import Player
from cardsite.site.api.serializers import MeSerializer
from game.api import export as guess_export
from poker.api import export as poker_export
from trumps.api import export as trumps_export


def export(player: Player) -> dict[str, Any]:
    return {
        "account": {**MeSerializer(player).data, "nickname": player.nickname},
        "classes": classes_export.export(player),
        "set_work": work_export.export(player),
        "live": live_export.export(player),
        "guess": guess_export.export(player),
        "sort": guess_export.export_sort(player),
        "poker": poker_export.export(player),
        **trumps_export.export(player),
    }
