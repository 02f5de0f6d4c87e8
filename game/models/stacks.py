"""Stacks as they are stored."""

from datetime import datetime
from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.text import slugify

from cardsite.cards import Card, parse_cards
from game.rules.drills.questions import Question, questions_about
from game.rules.stacks.pegs import Pegs
from game.rules.stacks.published import PUBLISHED
from game.rules.stacks.wording import warnings_about

NAME_LENGTH = 60
ORDERS_KEPT = 50


class Stack(models.Model):
    """A player's own stack, or their fixed copy of a published one.

    The copy is made on first use, so that every schedule and round hangs
    from a row of the player's.
    """

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_index=False
    )
    published = models.CharField(
        max_length=20,
        blank=True,
        choices=[(key, stack.name) for key, stack in PUBLISHED.items()],
    )
    name = models.CharField(max_length=NAME_LENGTH)
    codes = models.TextField("cards")
    pegs = models.JSONField(default=dict, blank=True)
    pegs_changed = models.DateTimeField(null=True, blank=True)
    # Each is [until, codes], oldest first. A device may still be asking one.
    earlier_orders = models.JSONField(default=list, blank=True)
    schedule_cleared = models.DateTimeField(null=True, blank=True)
    # Rises with every answer and edit, which makes a stale question plain.
    turn = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "-created"])]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "published"],
                condition=~models.Q(published=""),
                name="one_copy_of_a_published_stack",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """Its id in a URL."""
        return self.published or str(self.id)

    @property
    def file_name(self) -> str:
        return slugify(self.name, allow_unicode=True) or "stack"

    @property
    def cards(self) -> list[Card]:
        return parse_cards(self.codes)

    @property
    def size(self) -> int:
        return len(self.codes.split())

    @property
    def credit(self) -> str:
        return PUBLISHED[self.published].credit if self.published else ""

    @property
    def note(self) -> str:
        return PUBLISHED[self.published].note if self.published else ""

    @property
    def warnings(self) -> list[str]:
        return warnings_about(self.cards)

    @property
    def own_pegs(self) -> Pegs:
        """Without any that it borrows, which `pegs_for` adds."""
        return Pegs.from_data(self.pegs)

    def set_pegs(self, pegs: Pegs) -> None:
        self.pegs = pegs.as_data() if pegs else {}
        self.pegs_changed = timezone.now()

    def set_codes(self, codes: str) -> None:
        if codes != self.codes:
            ended = [timezone.now().isoformat(), self.codes]
            self.earlier_orders = [*self.earlier_orders, ended][-ORDERS_KEPT:]
            self.codes = codes

    def codes_at(self, moment: datetime) -> str:
        for until, codes in self.earlier_orders:
            if moment < datetime.fromisoformat(until):
                return str(codes)
        return self.codes

    @cached_property
    def questions(self) -> list[Question]:
        return questions_about(self.cards)
