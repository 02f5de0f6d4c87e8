"""Keeping a picture for as long as something uses it, and no longer."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import timedelta
from itertools import chain
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import Conflict, Unavailable
from trumps.models.matches import Match, MatchStatus
from trumps.models.packs import PackDraft, PackSnapshot, StoredPack
from trumps.models.pictures import Photo, Picture
from trumps.models.tournaments import Tournament
from trumps.rules.packs.pack import Pack
from trumps.rules.pictures.crops import CroppedPhoto

# An import stores its pictures one by one, and links them at its end.
IMPORT_TIME = timedelta(hours=1)

Holder = StoredPack | PackDraft | PackSnapshot


class TooManyPictures(Conflict):
    code = "too_many_pictures"

    def __init__(self) -> None:
        super().__init__(
            f"You may keep {settings.PICTURE_MB_PER_PLAYER:,} MB of "
            "pictures. Remove some, or delete a pack, first."
        )


@transaction.atomic
def store_picture(cropped: CroppedPhoto) -> str:
    """Store a picture unless it is there already, and return its key."""
    jpeg, webp = cropped.jpeg, cropped.for_screen
    photo, _ = _held(Photo.objects.all()).get_or_create(
        pk=cropped.photo_key, defaults={"jpeg": jpeg, "size": len(jpeg)}
    )
    fields = {"photo": photo, "webp": webp, "size": len(webp)}
    _held(Picture.objects.all()).get_or_create(
        pk=cropped.key, defaults=fields | asdict(cropped.crop)
    )
    return cropped.key


@transaction.atomic
def link_pictures(holder: Holder, keys: Collection[str]) -> None:
    """Make these the holder's pictures, and release those that it had."""
    links: Any = holder.pictures  # Its stubs know only whole-number keys.
    before = set(links.values_list("pk", flat=True))
    if _stored(_held(Picture.objects.all()), keys) != set(keys):
        raise Unavailable("A picture has just been deleted. Try again.")
    if added := set(keys) - before:
        links.add(*added)
        if not isinstance(holder, PackSnapshot) and holder.player:
            require_room(holder.player)
    if dropped := before - set(keys):
        links.remove(*dropped)
        release_pictures(dropped)


def without_deleted_pictures(pack: Pack) -> Pack:
    """An old match's pack, less the pictures that have gone since."""
    keys = pack.uploaded_pictures
    return pack.keeping_pictures(keys and _stored(Picture.objects.all(), keys))


@contextmanager
def releasing(pictures: QuerySet[Picture]) -> Iterator[None]:
    """Release these pictures after a block that deletes what held them."""
    keys = set(pictures.values_list("pk", flat=True))
    yield
    release_pictures(keys)


def release_pictures(keys: Iterable[str]) -> None:
    """Delete those that nothing uses, and the photos that only they used."""
    if not (keys := set(keys) - {""}):
        return
    with transaction.atomic():
        unused = _unused_pictures().filter(pk__in=keys)
        photos = Photo.objects.filter(
            ~Exists(Picture.objects.filter(photo=OuterRef("pk"))),
            pk__in=set(unused.values_list("photo", flat=True)),
        )
        _delete_unless_held(unused)
        _delete_unless_held(photos)


def forgotten_pictures() -> QuerySet[Picture]:
    """What an abandoned upload, or an import that was killed, left behind."""
    return _unused_pictures().filter(created__lt=timezone.now() - IMPORT_TIME)


def pictures_of(players: Iterable[Player]) -> QuerySet[Picture]:
    """The pictures in these players' packs and unsaved uploads."""
    in_packs = Picture.objects.filter(packs__player__in=players)
    in_drafts = Picture.objects.filter(drafts__player__in=players)
    return Picture.objects.filter(
        Q(pk__in=in_packs.values("pk")) | Q(pk__in=in_drafts.values("pk"))
    )


def room_for_pictures() -> int:
    """The bytes that a player may keep, and so that an export may hold."""
    return int(settings.PICTURE_MB_PER_PLAYER * 2**20)


def require_room(player: Player) -> None:
    if sum(sizes_kept_by(player).values()) > room_for_pictures():
        raise TooManyPictures


def sizes_kept_by(player: Player) -> dict[str, int]:
    """The bytes of each of the player's pictures and photos, by its key."""
    pictures = pictures_of([player])
    photos = Photo.objects.filter(pk__in=pictures.values("photo"))
    sizes = (rows.values_list("pk", "size") for rows in (pictures, photos))
    return dict(chain(*sizes))


def _unused_pictures() -> QuerySet[Picture]:
    key = OuterRef("pk")
    unfinished = ~Q(status=MatchStatus.FINISHED)
    return Picture.objects.filter(
        ~Exists(StoredPack.objects.filter(pictures=key)),
        ~Exists(PackDraft.objects.filter(pictures=key)),
        ~Exists(Match.objects.filter(unfinished, snapshot__pictures=key)),
        ~Exists(Tournament.objects.filter(unfinished, snapshot__pictures=key)),
    )


def _stored(pictures: QuerySet[Picture], keys: Collection[str]) -> set[str]:
    return set(pictures.filter(pk__in=keys).values_list("pk", flat=True))


def _held(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Rows locked against deletion until the transaction has linked them."""
    return rows.only("pk").order_by("pk").select_for_update(no_key=True)


def _delete_unless_held(rows: QuerySet[Any]) -> None:
    free = rows.select_for_update(skip_locked=True)
    keys = list(free.values_list("pk", flat=True))
    rows.filter(pk__in=keys).only("pk").delete()
