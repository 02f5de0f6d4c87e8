"""A player's packs and waiting uploads, for the download of their data."""

from typing import Any

from rest_framework import serializers

from cardsite.players.models import Player
from trumps.api.packs.serializers import PackSerializer
from trumps.models.packs import PackDraft


class PackDraftSerializer(serializers.ModelSerializer[PackDraft]):
    class Meta:
        model = PackDraft
        fields = ["id", "name", "sheet", "rows", "created"]


def export(player: Player) -> dict[str, Any]:
    packs = player.packs.order_by("created")
    drafts = player.pack_drafts.order_by("created")
    return {
        "packs": PackSerializer(packs, many=True).data,
        "pack_drafts": PackDraftSerializer(drafts, many=True).data,
    }
