"""Packs, and uploads on their way to becoming one."""

import json
from dataclasses import fields
from functools import lru_cache
from hashlib import sha256
from typing import Self
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from cardsite.refusals import NotFound
from cardsite.tables import Table
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import (
    MAX_NAME_LENGTH,
    MIN_CARDS,
    Pack,
    UnfinishedPack,
)


class StoredPack(models.Model):
    """A saved pack. It is used whole, so its cards are one JSON value."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        related_name="packs",
        db_index=False,
        help_text="Empty for a shipped pack.",
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    stats = models.JSONField()
    cards = models.JSONField()
    size = models.PositiveSmallIntegerField(help_text="The number of cards.")
    shared = models.BooleanField(
        default=False, help_text="Anyone with its link may see and play it."
    )
    revision = models.PositiveIntegerField(
        default=0, help_text="Rises with each change to its name or contents."
    )
    created = models.DateTimeField(default=timezone.now)
    number_style = models.CharField(
        max_length=16,
        choices=[(style.value, style.value) for style in NumberStyle],
        default=NumberStyle.ENGLISH.value,
        help_text="How its cards write numbers.",
    )

    class Meta:
        verbose_name = "pack"
        indexes = [
            models.Index(fields=["player", "-created"], name="packs_by_player")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("packs:detail", args=[self.pk])

    @property
    def export_url(self) -> str:
        """A zip if the pack has pictures to carry, and else a CSV file."""
        name = "packs:zip" if self.pictures.exists() else "packs:export"
        return reverse(name, args=[self.pk])

    @property
    def shipped(self) -> bool:
        return self.player_id is None

    @property
    def is_playable(self) -> bool:
        return self.size >= MIN_CARDS

    @property
    def pack(self) -> Pack:
        data = {"name": self.name, "stats": self.stats, "cards": self.cards}
        data["number_style"] = self.number_style
        return (Pack if self.is_playable else UnfinishedPack).from_data(data)

    def set_pack(self, pack: Pack) -> None:
        data = pack.to_data()
        self.name, self.size = pack.name, len(pack.cards)
        self.stats, self.cards = data["stats"], data["cards"]
        self.number_style = pack.number_style.value
        self.revision += 1


class PackSnapshot(models.Model):
    """A pack as it was when a match began, whatever its owner does later.

    It never changes, and all matches of the same contents share one.
    """

    digest = models.CharField(primary_key=True, max_length=64)
    data = models.JSONField()
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.digest[:8]

    @classmethod
    def of(cls, pack: Pack) -> Self:
        data = pack.to_data()
        text = json.dumps(data, sort_keys=True)
        return cls(digest=sha256(text.encode()).hexdigest(), data=data)


@lru_cache(maxsize=16)
def snapshot_pack(digest: str) -> Pack:
    """A snapshot's pack, kept so that each move need not read it again."""
    if snapshot := PackSnapshot.objects.filter(pk=digest).first():
        return Pack.from_data(snapshot.data)
    raise NotFound("That match has just been deleted.")


class PackDraft(models.Model):
    """An uploaded table, kept while its owner corrects the preview."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="pack_drafts"
    )
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    rows = models.JSONField()
    separator = models.CharField(max_length=1, blank=True)
    sheet = models.TextField(blank=True)
    sheets = models.JSONField(default=list, blank=True)
    encoding = models.CharField(max_length=40, blank=True)
    unsaved_formula = models.CharField(max_length=8, blank=True)
    is_export = models.BooleanField(default=False)
    source = models.BinaryField(
        default=b"", help_text="The file, for reading it another way."
    )
    album = models.JSONField(
        default=dict, blank=True, help_text="The pictures that came with it."
    )
    corrections = models.JSONField(
        null=True, blank=True, help_text="The preview's form, as last sent."
    )
    created = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.name

    @property
    def table(self) -> Table:
        return Table(**{f.name: getattr(self, f.name) for f in fields(Table)})
