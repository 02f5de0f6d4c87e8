"""Uploads: reading one, and keeping it while its preview is corrected."""

from collections.abc import Collection
from dataclasses import asdict, replace
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import NotFound, Refusal
from cardsite.tables import Table, read_table
from cardsite.tables.delimited import SEPARATORS
from cardsite.tables.sheets import Anchor
from cardsite.tables.workbook import picture_anchors
from trumps.models.packs import PackDraft, StoredPack
from trumps.rules.importing import Choices, Preview
from trumps.rules.packs.file_names import pack_name_of
from trumps.rules.packs.pack import Pack
from trumps.rules.pictures.albums import Album, file_of, lift_pictures
from trumps.rules.pictures.bundles import Bundle, is_embedded, open_bundle
from trumps.services.packs import library
from trumps.services.pictures import storage
from trumps.services.pictures.transfer import stored_album

DRAFT_LIFE = timedelta(days=1)
DEFAULT_NAME = "My pack"


class Source(NamedTuple):
    """What was uploaded or pasted, and what was read from it."""

    bundle: Bundle
    table: Table
    album: Album  # Its pictures are not stored yet.


def read_source(
    file: UploadedFile | None, text: str, sheet: str = "", separator: str = ""
) -> Source:
    if bool(file) == bool(text.strip()):
        raise Refusal("Give a file or pasted cells: one of the two.", "file")
    try:
        bundle = _bundle(file, text)
        mark = SEPARATORS.get(separator, "")
        table, anchors = _read(bundle.sheet, bundle.files, sheet, mark)
        return Source(bundle, table, Album.of(anchors, bundle))
    except Refusal as refusal:
        refusal.field = refusal.field or ("file" if file else "text")
        raise


def name_from(file: UploadedFile | None) -> str:
    return pack_name_of((file and file.name) or "").strip() or DEFAULT_NAME


def separator_name(read: Table | PackDraft) -> str:
    """The separator by its name. A workbook has none."""
    names = {mark: name for name, mark in SEPARATORS.items()}
    return names.get(read.separator, "")


def start_draft(player: Player, name: str, source: Source) -> PackDraft:
    """Keep an upload, and clear away those that its player abandoned.

    Its pictures take long, so call it outside any transaction.
    """
    abandoned_drafts().filter(player=player).only("pk").delete()
    if player.pack_drafts.count() >= settings.DRAFTS_PER_PLAYER:
        raise library.TooManyPacks(
            f"You may have {settings.DRAFTS_PER_PLAYER:,} unsaved uploads. "
            "Save one, or wait: each is kept for a day."
        )
    with stored_album(player, source.album, source.bundle) as album:
        return _create_draft(player, name, source, album)


def require_readable(table: Table) -> None:
    """Refuse a table of which no correction could make a pack."""
    Preview(table, Choices())


def reread_draft(draft: PackDraft, sheet: str, separator: str) -> None:
    """Take another sheet or separator, unless that leaves no table."""
    wanted = (sheet or draft.sheet, SEPARATORS.get(separator, draft.separator))
    if not draft.source or wanted == (draft.sheet, draft.separator):
        return
    album = Album(**draft.album)
    files = set(map(file_of, album.keys))
    table, anchors = _read(bytes(draft.source), files, *wanted)
    require_readable(table)
    changes = vars(table) | {"album": asdict(replace(album, anchors=anchors))}
    for name, value in changes.items():
        setattr(draft, name, value)
    PackDraft.objects.filter(pk=draft.pk).update(**changes)


def own_draft(player: Player | None, draft_id: UUID) -> PackDraft:
    if draft := PackDraft.objects.filter(player=player, pk=draft_id).first():
        return draft
    raise NotFound("That upload is no longer here. Upload the file again.")


def keep_corrections(draft: PackDraft, corrections: dict[str, str]) -> None:
    """Store them, unless another request has just saved the draft."""
    draft.corrections = corrections
    PackDraft.objects.filter(pk=draft.pk).update(corrections=corrections)


@transaction.atomic
def finish_draft(draft: PackDraft, pack: Pack) -> StoredPack:
    """Save a draft as a pack of the same id, so saving twice makes one."""
    with storage.releasing(draft.pictures.all()):
        deleted, _ = PackDraft.objects.filter(pk=draft.pk).delete()
        if not deleted:
            return library.own_pack(draft.player, draft.pk)
        return library.create_pack(draft.player, pack, draft.pk)


def abandoned_drafts() -> QuerySet[PackDraft]:
    return PackDraft.objects.filter(created__lt=timezone.now() - DRAFT_LIFE)


@transaction.atomic
def _create_draft(
    player: Player, name: str, source: Source, album: Album
) -> PackDraft:
    draft = PackDraft.objects.create(
        player=player,
        name=name,
        source=source.bundle.sheet,
        album=asdict(album),
        **vars(source.table),
    )
    storage.link_pictures(draft, set(album.keys.values()) - {""})
    return draft


def _bundle(file: UploadedFile | None, text: str) -> Bundle:
    if file:
        return open_bundle(file, storage.room_for_pictures())
    return Bundle(text.encode(errors="replace"))


def _read(
    data: bytes, files: Collection[str], sheet: str, separator: str
) -> tuple[Table, list[Anchor]]:
    """The table without its pictures, and where in it they were."""
    table = read_table(data, sheet, separator)
    has_embedded = any(map(is_embedded, files))
    embedded = picture_anchors(data, table) if has_embedded else []
    return lift_pictures(table, embedded, files) if files else (table, [])
