from typing import Any

from cardsite.players.models import Player
from trumps.api.battles.serializers import BattleSerializer
from trumps.services import battles, decks


def export(player: Player) -> dict[str, Any]:
    history = battles.battles_of(player).order_by("number")
    return {
        "deck": [card.hero.as_data() for card in decks.cards_of(player)],
        "battles": BattleSerializer(history, many=True).data,
    }
