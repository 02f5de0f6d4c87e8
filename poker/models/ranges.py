"""Ranges that are kept: by a player under a name, or for a link."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

NAME_LENGTH = 60
KEY_LENGTH = 24


class SavedRange(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="poker_ranges",
        db_index=False,
    )
    name = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "name"], name="one_range_per_name"
            )
        ]

    def __str__(self) -> str:
        return self.name


class LinkedRange(models.Model):
    """A range too long for an address, which holds its key instead.

    It is nobody's, and never changes, since the key is a hash of its text.
    """

    key = models.CharField(primary_key=True, max_length=KEY_LENGTH)
    text = models.TextField()
    last_used = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.key
