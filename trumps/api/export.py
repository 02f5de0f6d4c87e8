"""The room's part in the download of a player's data."""

from collections.abc import Iterator
from typing import Any

from cardsite.api.downloads import serialized
from cardsite.players.models import Player
from trumps.api.battles.serializers import BattleSerializer
from trumps.api.matches.serializers import MatchSummarySerializer
from trumps.api.packs.serializers import PackDraftSerializer, PackSerializer
from trumps.api.pictures.serializers import (
    PhotoSerializer,
    StoredPictureSerializer,
)
from trumps.api.ratings import RatedGameSerializer, RatingSerializer
from trumps.api.records import RecordSerializer
from trumps.api.tournaments.serializers import TournamentSummarySerializer
from trumps.models.pictures import Photo
from trumps.services import battles, decks, records
from trumps.services.matches import history
from trumps.services.pictures.storage import pictures_of
from trumps.services.ratings.queries import rating_of
from trumps.services.tournaments.history import own_parts


def export(player: Player) -> dict[str, Any]:
    return {
        "heroes": _heroes(player),
        "packs": _packs(player),
        "matches": _matches(player),
        "tournaments": _tournaments(player),
    }


def _heroes(player: Player) -> dict[str, Any]:
    cards = decks.cards_of(player).iterator()
    fought = battles.battles_of(player).order_by("number")
    return {
        "deck": (card.hero.as_data() for card in cards),
        "battles": serialized(BattleSerializer, fought),
    }


def _packs(player: Player) -> dict[str, Any]:
    packs = player.packs.order_by("created")
    drafts = player.pack_drafts.order_by("created")
    pictures = pictures_of([player]).defer("webp").order_by("created")
    photos = Photo.objects.filter(pk__in=pictures.values("photo"))
    return {
        "packs": serialized(PackSerializer, packs, batch=10),
        "pack_drafts": serialized(PackDraftSerializer, drafts, batch=1),
        "pictures": serialized(StoredPictureSerializer, pictures),
        "photos": serialized(PhotoSerializer, photos, batch=10),
    }


def _matches(player: Player) -> dict[str, Any]:
    rated = player.rated_games.order_by("number")
    record = records.records_of(player)["matches"]
    return {
        "match_record": RecordSerializer(record).data,
        "matches": _seats(history.history_of(player)),
        "challenges": _challenges(player),
        "pass_and_play": _seats(history.passed_history_of(player)),
        "rating": RatingSerializer(rating_of(player)).data,
        "rated_games": serialized(RatedGameSerializer, rated),
    }


def _challenges(player: Player) -> Iterator[dict[str, Any]]:
    """Those made to the player, without the challengers' names."""
    rows = player.challenges.order_by("created")
    yield from map(dict, rows.values("match", "declined", "created"))


def _tournaments(player: Player) -> Iterator[dict[str, Any]]:
    """Those that a player made or entered, with only their own part."""
    summary = TournamentSummarySerializer()
    for tournament, part in own_parts(player):
        yield summary.to_representation(tournament) | part


def _seats(played: history.History) -> Iterator[dict[str, Any]]:
    """A seat in pass and play also has the name that the player typed."""
    summary = MatchSummarySerializer()
    del summary.fields["players"]  # Other people's names.
    for seat, rounds in played:
        name = {"name": seat.alias} if seat.shares_device else {}
        own_part = {"resigned": seat.resigned, "rounds": rounds}
        yield summary.to_representation(seat) | name | own_part
