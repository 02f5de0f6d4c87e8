from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from cardsite.classes.codes import LENGTH, new_code


class SchoolClass(models.Model):
    """A group of pupils. While it is open, its code lets new ones join."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=80)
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
    """A player's place in a class."""

    school_class = models.ForeignKey(
        SchoolClass,
        models.CASCADE,
        related_name="memberships",
        verbose_name="class",
        db_index=False,
    )
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    created = models.DateTimeField("joined", default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["school_class", "player"], name="one_place_per_player"
            )
        ]

    def __str__(self) -> str:
        return f"A place in {self.school_class}"
