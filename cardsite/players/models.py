from typing import Any, ClassVar
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from cardsite.players import nicknames
from cardsite.players.details import NAME_LENGTH, name_key, read_name
from cardsite.players.name_rule import objection_to


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=name_key(username or ""))

    def create_superuser(
        self, username: str, password: str | None = None, **fields: Any
    ) -> "Player":
        admin = Player(is_staff=True, is_superuser=True, **fields)
        admin.set_username(read_name(username))
        admin.set_password(password)
        admin.save(using=self._db)
        return admin


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest or a pupil, who has only a nickname, or an account."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    username = models.CharField(max_length=NAME_LENGTH, unique=True, null=True)
    # SQLite folds the case of ASCII only, so the folded name is stored.
    username_key = models.TextField(unique=True, null=True, editable=False)
    nickname = models.CharField(max_length=NAME_LENGTH, blank=True)
    birthdate = models.DateField(null=True, blank=True)
    email = models.EmailField(blank=True)
    player_id_hash = models.CharField(
        max_length=64, unique=True, null=True, editable=False
    )
    time_zone = models.CharField(max_length=64, default="UTC")
    is_active = models.BooleanField("active", default=True)
    is_staff = models.BooleanField("staff", default=False)
    # A pupil is a guest who belongs to one class, and is opened by its card.
    is_pupil = models.BooleanField("pupil", default=False, editable=False)
    created = models.DateTimeField(default=timezone.now, editable=False)
    last_seen = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """The name that the player and the admin see."""
        return self.username or self.nickname

    @property
    def public_name(self) -> str:
        """The name that other players see. Show them no other."""
        if self.is_pupil:  # A child's real name stays within the class.
            is_fit = False
        elif settings.PUBLIC_NAMES == "generated":
            is_fit = self.is_guest and self.name in nicknames.NICKNAMES
        else:
            is_fit = not objection_to(self.name, self.is_staff)
        return self.name if self.name and is_fit else nicknames.for_id(self.pk)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def chooses_nickname(self) -> bool:
        """An account has its username, and a teacher names a pupil."""
        return self.is_guest and not self.is_pupil

    @property
    def player_id_mark(self) -> str:
        """A public stand-in for the playerID, for a form to replace it."""
        return f"{self.pk}:{(self.player_id_hash or '')[:8]}"

    def set_username(self, username: str) -> None:
        """Make this an account, which no class's card opens."""
        self.is_pupil = False
        self.username = username
        self.username_key = name_key(username)


class PlayerSession(models.Model):
    """Whose a session is, so that deleting the player can delete it."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"A session of {self.player}"


class IdempotencyKey(models.Model):
    """An Idempotency-Key, with the answer to replay for it."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    headers = models.JSONField(null=True, blank=True)
    body = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "key"], name="one_answer_per_key"
            )
        ]

    def __str__(self) -> str:
        return self.key

    @classmethod
    def expired(cls) -> models.QuerySet["IdempotencyKey"]:
        cutoff = timezone.now() - settings.IDEMPOTENCY_WINDOW
        return cls.objects.filter(created__lt=cutoff)


class RateLimitCounter(models.Model):
    """A caller's count for one limit in one window, or a waiver of it."""

    key = models.CharField(primary_key=True, max_length=100)
    used = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
