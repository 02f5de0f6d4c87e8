"""A class, its teachers, and its pupils' places in it."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from cardsite.classes.codes import CARD_LENGTH, LENGTH, new_code
from cardsite.players.details import NAME_LENGTH, name_key

CLASS_NAME_LENGTH = 80


class SchoolClass(models.Model):
    """A group of pupils. While it is open, its code lets new ones join."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=CLASS_NAME_LENGTH)
    teachers = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="classes_taught", blank=True
    )
    join_code = models.CharField(
        max_length=LENGTH + 1, unique=True, default=new_code, editable=False
    )
    is_open = models.BooleanField("open", default=True, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name = "class"
        verbose_name_plural = "classes"

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    """A player's place in a class. Work done for the class hangs from it.

    The class knows the player by `name` alone, and URLs by `public_id`.
    """

    public_id = models.UUIDField(unique=True, default=uuid4, editable=False)
    school_class = models.ForeignKey(
        SchoolClass,
        models.CASCADE,
        related_name="memberships",
        verbose_name="class",
        db_index=False,
    )
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    name = models.CharField(max_length=NAME_LENGTH)
    name_key = models.TextField(editable=False)
    # It opens the player only for as long as `Player.is_pupil` holds.
    card_code = models.CharField(
        max_length=CARD_LENGTH + 2, unique=True, null=True, editable=False
    )
    # The browser that joined, which may ask again if its answer is lost.
    browser = models.CharField(max_length=16, blank=True, editable=False)
    created = models.DateTimeField("joined", default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["school_class", "player"], name="one_place_per_player"
            ),
            models.UniqueConstraint(
                fields=["school_class", "name_key"], name="one_place_per_name"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def card(self) -> str | None:
        """The code that signs the pupil in. An account has none."""
        return self.card_code if self.player.is_pupil else None

    def set_name(self, name: str) -> None:
        self.name, self.name_key = name, name_key(name)
