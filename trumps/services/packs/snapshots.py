"""Keeping a pack for as long as a match uses it, and no longer."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from trumps.models.matches import Match
from trumps.models.packs import PackSnapshot
from trumps.models.pictures import Picture
from trumps.models.tournaments import Tournament
from trumps.rules.packs.pack import Pack
from trumps.services.pictures import storage


def take_snapshot(pack: Pack) -> PackSnapshot:
    """The pack's snapshot, locked so that it lasts until a match uses it."""
    pack = storage.without_deleted_pictures(pack)  # As a rematch's may be.
    new = PackSnapshot.of(pack)
    rows = PackSnapshot.objects.defer("data").select_for_update(no_key=True)
    snapshot, _ = rows.get_or_create(pk=new.pk, defaults={"data": new.data})
    if pack.uploaded_pictures:
        storage.link_pictures(snapshot, pack.uploaded_pictures)
    return snapshot


def unused_snapshots() -> QuerySet[PackSnapshot]:
    in_use = Exists(Match.objects.filter(snapshot=OuterRef("pk")))
    awaited = Exists(Tournament.objects.filter(snapshot=OuterRef("pk")))
    return PackSnapshot.objects.filter(~in_use, ~awaited).only("pk")


@transaction.atomic
def release_snapshots(digests: Iterable[str]) -> None:
    """Delete those that no match uses, or is being made with."""
    unused = unused_snapshots().filter(pk__in=digests)
    locked = list(unused.select_for_update(skip_locked=True))
    with storage.releasing(Picture.objects.filter(snapshots__in=digests)):
        unused.filter(pk__in=[snapshot.pk for snapshot in locked]).delete()
