"""A player's own part in their matches, for the download of their data."""

from typing import Any

from cardsite.players.models import Player
from trumps.api.matches.serializers import MatchSummarySerializer
from trumps.api.records import RecordSerializer
from trumps.models.matches import Seat
from trumps.services import records
from trumps.services.matches import actions


def export(player: Player) -> dict[str, Any]:
    record = records.records_of(player)["matches"]
    return {
        "match_record": RecordSerializer(record).data,
        "matches": [_match(seat) for seat in actions.history_of(player)],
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
