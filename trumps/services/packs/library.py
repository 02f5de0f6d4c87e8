"""Who may use which pack, and every change to one."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.fields.json import KT

from cardsite.admission import heavy, heavy_work
from cardsite.players.models import Player
from cardsite.refusals import Conflict, NotFound
from trumps.models.packs import StoredPack
from trumps.rules.packs.balance import CardBalance, balance
from trumps.rules.packs.exporting import Row, pack_rows
from trumps.rules.packs.file_names import file_stem
from trumps.rules.packs.pack import Pack, Stat, UnfinishedPack
from trumps.rules.packs.replacing import replaced
from trumps.rules.shipped import SHIPPED, shipped_id, shipped_pack
from trumps.services.pictures.storage import link_pictures, releasing

IS_SHIPPED = Q(player=None)
# Before any player's pack, so that lists end with the shipped ones.
SHIPPED_AT = datetime(2026, 1, 1, tzinfo=UTC)
HEAVY_PACK = 500  # Cards. A larger pack's balance is heavy work.


class NoSuchPack(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such pack, or it is not open to you.")


class StalePack(Conflict):
    code = "stale_pack"

    def __init__(self) -> None:
        super().__init__("This pack has changed meanwhile. Open it again.")


class TooManyPacks(Conflict):
    code = "too_many_packs"


def playable_packs(player: Player | None) -> QuerySet[StoredPack]:
    """The player's own, newest first, then the shipped. Without cards."""
    found = StoredPack.objects.filter(IS_SHIPPED | Q(player=player))
    return found.defer("cards").order_by("-created")


def with_covers(player: Player | None) -> QuerySet[StoredPack]:
    """The playable packs, each with its first card's picture as `cover`."""
    return playable_packs(player).annotate(cover=KT("cards__0__picture"))


def usable_pack(player: Player | None, pack_id: UUID) -> StoredPack:
    """A pack to see or play: shipped, the player's own, or shared by link."""
    allowed = IS_SHIPPED | Q(player=player) | Q(shared=True)
    return _one(StoredPack.objects.filter(allowed, pk=pack_id))


def own_pack(player: Player | None, pack_id: UUID) -> StoredPack:
    return _one(_owned_by(player).filter(pk=pack_id))


@transaction.atomic
def create_pack(
    player: Player, pack: Pack, pack_id: UUID | None = None
) -> StoredPack:
    if player.packs.count() >= settings.PACKS_PER_PLAYER:
        raise TooManyPacks(
            f"You may keep {settings.PACKS_PER_PLAYER:,} packs. "
            "Delete one first."
        )
    stored = StoredPack(id=pack_id or uuid4(), player=player)
    stored.set_pack(pack)
    stored.save(force_insert=True)
    link_pictures(stored, pack.uploaded_pictures)
    return stored


def start_pack(
    player: Player,
    name: str,
    stats: Sequence[Stat],
    pack_id: UUID | None = None,
) -> StoredPack:
    """Make a pack with no cards yet, unless `pack_id` has made it already."""
    made = pack_id and player.packs.filter(pk=pack_id).first()
    pack = UnfinishedPack(name, tuple(stats), ())
    return made or create_pack(player, pack, pack_id)


def copy_pack(player: Player, pack_id: UUID) -> StoredPack:
    return create_pack(player, usable_pack(player, pack_id).pack)


@transaction.atomic
def edit_pack(
    player: Player | None,
    pack_id: UUID,
    change: Callable[[Pack], Pack],
    revision: int | None = None,
) -> StoredPack:
    """Apply `change`, unless the pack has moved on from `revision`."""
    stored = _one(_owned_by(player).select_for_update().filter(pk=pack_id))
    if revision not in (None, stored.revision):
        raise StalePack
    before = stored.pack
    if (after := change(before)) != before:
        stored.set_pack(after)
        stored.save()
        link_pictures(stored, after.uploaded_pictures)
    return stored


@transaction.atomic
def update_pack(
    player: Player,
    pack_id: UUID,
    shared: bool | None,
    revision: int | None,
    **parts: Any,
) -> StoredPack:
    """Replace any of a pack's name, stats and cards, and share it or not."""
    if shared is not None:
        share_pack(player, pack_id, shared)
    return edit_pack(player, pack_id, partial(replaced, **parts), revision)


def share_pack(player: Player | None, pack_id: UUID, shared: bool) -> None:
    if not _owned_by(player).filter(pk=pack_id).update(shared=shared):
        raise NoSuchPack


@transaction.atomic
def delete_pack(player: Player | None, pack_id: UUID) -> None:
    stored = _one(_owned_by(player).select_for_update().filter(pk=pack_id))
    with releasing(stored.pictures.all()):
        stored.delete()


def balance_of(pack: Pack) -> list[CardBalance]:
    with heavy_work() if len(pack.cards) > HEAVY_PACK else nullcontext():
        return balance(pack)


@heavy
def pack_csv(player: Player | None, pack_id: UUID) -> tuple[str, list[Row]]:
    """The name and the rows of a pack's download."""
    pack = usable_pack(player, pack_id).pack
    return file_stem(pack.name), pack_rows(pack)


@transaction.atomic
def install_shipped_packs() -> None:
    """Make the stored shipped packs the ones that this release has."""
    installed = StoredPack.objects.filter(IS_SHIPPED)
    installed.exclude(pk__in=map(shipped_id, SHIPPED)).delete()
    known = installed.in_bulk()
    for place, key in enumerate(SHIPPED):
        stored = known.get(shipped_id(key)) or StoredPack(id=shipped_id(key))
        pack = shipped_pack(key)
        if stored.pk not in known or stored.pack != pack:
            stored.created = SHIPPED_AT - timedelta(seconds=place)
            stored.set_pack(pack)
            stored.save()


def _owned_by(player: Player | None) -> QuerySet[StoredPack]:
    # A filter for no player would find the shipped packs.
    return StoredPack.objects.filter(player=player).exclude(IS_SHIPPED)


def _one(found: QuerySet[StoredPack]) -> StoredPack:
    if stored := found.first():
        return stored
    raise NoSuchPack
