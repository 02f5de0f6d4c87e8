"""Uploads: reading one, and keeping it while its preview is corrected."""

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
from cardsite.tables import Table, read_bytes, read_table
from trumps.models.packs import PackDraft, StoredPack
from trumps.rules.importing import Choices, Preview
from trumps.rules.packs.file_names import pack_name_of
from trumps.rules.packs.pack import Pack
from trumps.services.packs import library

DRAFT_LIFE = timedelta(days=1)
DEFAULT_NAME = "My pack"
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}


class Source(NamedTuple):
    """What was uploaded or pasted, and the table that was read from it."""

    data: bytes
    table: Table


def read_source(
    file: UploadedFile | None, text: str, sheet: str = "", separator: str = ""
) -> Source:
    if bool(file) == bool(text.strip()):
        raise Refusal("Give a file or pasted cells: one of the two.", "file")
    try:
        data = read_bytes(file) if file else text.encode(errors="replace")
        mark = SEPARATORS.get(separator, "")
        return Source(data, read_table(data, sheet, mark))
    except Refusal as refusal:
        refusal.field = refusal.field or ("file" if file else "text")
        raise


def name_from(file: UploadedFile | None) -> str:
    return pack_name_of((file and file.name) or "").strip() or DEFAULT_NAME


def separator_name(read: Table | PackDraft) -> str:
    """The separator by its name. A workbook has none."""
    names = {mark: name for name, mark in SEPARATORS.items()}
    return names.get(read.separator, "")


@transaction.atomic
def start_draft(player: Player, name: str, source: Source) -> PackDraft:
    """Keep an upload, and clear away those that anyone abandoned."""
    abandoned_drafts().delete()
    if player.pack_drafts.count() >= settings.DRAFTS_PER_PLAYER:
        raise library.TooManyPacks(
            f"You may have {settings.DRAFTS_PER_PLAYER:,} unsaved uploads. "
            "Save one, or wait: each is kept for a day."
        )
    return PackDraft.objects.create(
        player=player, name=name, source=source.data, **vars(source.table)
    )


def reread_draft(draft: PackDraft, sheet: str, separator: str) -> None:
    """Take another sheet or separator, unless that leaves no table."""
    wanted = (sheet or draft.sheet, SEPARATORS.get(separator, draft.separator))
    if not draft.source or wanted == (draft.sheet, draft.separator):
        return
    table = read_table(bytes(draft.source), *wanted)
    Preview(table, Choices())
    for name, value in vars(table).items():
        setattr(draft, name, value)
    PackDraft.objects.filter(pk=draft.pk).update(**vars(table))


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
    deleted, _ = PackDraft.objects.filter(pk=draft.pk).delete()
    if not deleted:
        return library.own_pack(draft.player, draft.pk)
    return library.create_pack(draft.player, pack, draft.pk)


def abandoned_drafts() -> QuerySet[PackDraft]:
    return PackDraft.objects.filter(created__lt=timezone.now() - DRAFT_LIFE)
