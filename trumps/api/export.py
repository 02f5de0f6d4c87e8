"""The room's part in the download of a player's data."""

from typing import Any

from cardsite.players.models import Player
from trumps.api.battles.serializers import BattleSerializer
from trumps.api.matches.serializers import MatchSummarySerializer
from trumps.api.packs.serializers import PackDraftSerializer, PackSerializer
from trumps.api.records import RecordSerializer
from trumps.models.matches import Seat
from trumps.services import battles, decks, records
from trumps.services.matches import queries


def export_heroes(player: Player) -> dict[str, Any]:
    history = battles.battles_of(player).order_by("number")
    return {
        "deck": [card.hero.as_data() for card in decks.cards_of(player)],
        "battles": BattleSerializer(history, many=True).data,
    }


def export_packs(player: Player) -> dict[str, Any]:
    packs = player.packs.order_by("created")
    drafts = player.pack_drafts.order_by("created")
    return {
        "packs": PackSerializer(packs, many=True).data,
        "pack_drafts": PackDraftSerializer(drafts, many=True).data,
    }


def export_matches(player: Player) -> dict[str, Any]:
    record = records.records_of(player)["matches"]
    return {
        "match_record": RecordSerializer(record).data,
        "matches": [_match(seat) for seat in queries.history_of(player)],
    }


def _match(seat: Seat) -> dict[str, Any]:
    summary = MatchSummarySerializer(seat)
    del summary.fields["players"]  # Other people's names.
    return summary.data | {"resigned": seat.resigned, "rounds": _rounds(seat)}


def _rounds(seat: Seat) -> list[dict[str, Any]]:
    pack = seat.match.pack
    return [
        {
            "number": row.number,
            "stat": pack.stats[row.stat].name,
            "card": pack.cards[place].name,
            "picked": row.picker == seat.number,
            "won": row.winner == seat.number,
        }
        for row in seat.match.rounds.all()
        for holder, place in row.cards
        if holder == seat.number
    ]
