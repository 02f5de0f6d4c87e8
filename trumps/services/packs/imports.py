"""Uploads: reading one, and keeping it while its preview is corrected."""

from datetime import timedelta
from pathlib import PurePath
from uuid import UUID

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cardsite.players.models import Player
from cardsite.refusals import NotFound, Refusal
from cardsite.tables import Table, read_bytes, read_table, split_text
from cardsite.tables.table import tidy_cell
from trumps.models.packs import PackDraft, StoredPack
from trumps.rules.packs.pack import MAX_NAME_LENGTH, Pack
from trumps.services.packs import library

DRAFT_LIFE = timedelta(days=1)
DEFAULT_NAME = "My pack"


def read_source(file: UploadedFile | None, text: str) -> Table:
    if bool(file) == bool(text.strip()):
        raise Refusal("Give a file or pasted cells: one of the two.", "file")
    try:
        return read_table(read_bytes(file)) if file else split_text(text)
    except Refusal as refusal:
        refusal.field = "file" if file else "text"
        raise


def name_from(file: UploadedFile | None) -> str:
    stem = PurePath(file.name or "").stem if file else ""
    words = tidy_cell(stem.replace("_", " ").replace("-", " "))
    return (words[:1].upper() + words[1:])[:MAX_NAME_LENGTH] or DEFAULT_NAME


@transaction.atomic
def start_draft(player: Player, name: str, table: Table) -> PackDraft:
    """Keep an upload, and clear away those that anyone abandoned."""
    abandoned_drafts().delete()
    if player.pack_drafts.count() >= settings.DRAFTS_PER_PLAYER:
        raise library.TooManyPacks(
            f"You may have {settings.DRAFTS_PER_PLAYER:,} unsaved uploads. "
            "Save one, or wait: each is kept for a day."
        )
    return PackDraft.objects.create(
        player=player,
        name=name,
        rows=table.rows,
        separator=table.separator,
        sheet=table.sheet,
    )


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
