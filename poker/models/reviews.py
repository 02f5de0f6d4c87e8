"""A player's own hand histories, and what was worked out from each hand."""

from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from poker.models.trainer import GAME_CHOICES
from poker.rules.history.money import Unit
from poker.rules.history.uploads import LONGEST_NAME
from poker.rules.history.winnings import Point, Series


class Review(models.Model):
    """One upload. It is written in batches, and shown once it is whole."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="poker_reviews",
        db_index=False,
    )
    name = models.CharField(max_length=LONGEST_NAME)
    is_whole = models.BooleanField(
        default=False, help_text="Not while it is imported or deleted."
    )
    digest = models.CharField(max_length=64, help_text="Of its hands’ text.")
    size = models.PositiveIntegerField(help_text="Bytes of storage.")
    ticket = models.UUIDField(
        null=True,
        blank=True,
        db_index=True,
        help_text="By which the uploading page asks for progress.",
    )
    found = models.PositiveIntegerField(help_text="Hands in the upload.")
    done = models.PositiveIntegerField(default=0, help_text="Of those.")
    hand_count = models.PositiveIntegerField(default=0, help_text="Kept.")
    differences = models.PositiveIntegerField(
        default=0, help_text="Hands whose ruling is not the site’s."
    )
    skipped = models.JSONField(default=list)
    totals = models.JSONField(default=list, help_text="Winnings, by unit.")
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["player", "-created"], name="poker_reviews")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("poker:review", args=[self.pk])

    @property
    def skipped_count(self) -> int:
        return self.done - self.hand_count

    @cached_property
    def winnings(self) -> list[Series]:
        return [
            Series(Unit(*unit), [Point(*point) for point in points])
            for unit, points in self.totals
        ]


class ReviewedHand(models.Model):
    """A hand's text, with what lists show of it. Amounts are hundredths."""

    review = models.ForeignKey(
        Review, models.CASCADE, related_name="hands", db_index=False
    )
    number = models.PositiveIntegerField(help_text="In its review, from 1.")
    site = models.CharField(max_length=20)
    site_id = models.CharField(max_length=40)
    game = models.CharField(max_length=20, choices=GAME_CHOICES)
    played = models.CharField(
        max_length=19, blank=True, help_text="By the site’s clock."
    )
    stakes = models.CharField(max_length=40, blank=True)
    currency = models.CharField(max_length=4, blank=True)
    tournament = models.CharField(max_length=40, blank=True)
    pot = models.BigIntegerField()
    big_blind = models.BigIntegerField()
    pot_order = models.BigIntegerField(
        help_text="Rises with the pot in big blinds, and never ties."
    )
    winners = models.JSONField()
    site_pot = models.BigIntegerField()
    site_winners = models.JSONField()
    agrees = models.BooleanField()
    is_all_in = models.BooleanField()
    is_showdown = models.BooleanField()
    is_repeat = models.BooleanField(help_text="Of an earlier hand’s text.")
    hero = models.TextField(blank=True, help_text="Whose history it is.")
    cards = models.CharField(max_length=24, blank=True)
    board = models.CharField(max_length=20, blank=True)
    winnings = models.BigIntegerField(null=True, blank=True)
    adjusted_winnings = models.BigIntegerField(null=True, blank=True)
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["review", "number"], name="one_hand_per_number"
            )
        ]
        indexes = [
            models.Index(fields=["review", "-pot_order"], name="biggest_pots")
        ]

    def __str__(self) -> str:
        return f"{self.site} #{self.site_id}"

    def get_absolute_url(self) -> str:
        return reverse("poker:replay", args=[self.review_id, self.number])

    @property
    def unit(self) -> Unit:
        return Unit(self.currency, self.tournament)

    @property
    def luck(self) -> int:
        return (self.winnings or 0) - (self.adjusted_winnings or 0)

    @property
    def pot_in_big_blinds(self) -> float | None:
        return self.pot / self.big_blind if self.big_blind else None
