"""A player's hero deck, and the battles that it has fought."""

from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone

from trumps.models.records import OUTCOMES, Record, rank_index
from trumps.rules.battle import Field, Hero


class HeroDeck(Record):
    """A player's deck, at the positions from `top` to `top + size - 1`.

    Cards only come and go at the two ends, so none is ever renumbered and a
    turn costs the same whatever the deck's size.
    """

    top = models.BigIntegerField(default=0)
    size = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [rank_index("deck_rank")]

    def __str__(self) -> str:
        return f"{self.player}’s deck"

    @property
    def turn(self) -> str:
        """A token that is new after any battle or purchase."""
        return f"{self.played}:{self.top}"


class HeroCard(models.Model):
    id = models.UUIDField(primary_key=True)
    deck = models.ForeignKey(
        HeroDeck, models.CASCADE, related_name="cards", db_index=False
    )
    position = models.BigIntegerField()
    name = models.CharField(max_length=40)
    strength = models.PositiveSmallIntegerField()
    skill = models.PositiveSmallIntegerField()
    size = models.FloatField()
    popularity = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["deck", "position"], name="one_card_per_position"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def hero(self) -> Hero:
        return Hero._make(getattr(self, name) for name in Hero._fields)


class Battle(models.Model):
    """One battle, with a copy of both cards, since a lost one is deleted."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    deck = models.ForeignKey(
        HeroDeck, models.CASCADE, related_name="battles", db_index=False
    )
    number = models.PositiveIntegerField()
    field = models.CharField(
        max_length=10, choices=[(f.value, f.title()) for f in Field]
    )
    outcome = models.CharField(max_length=4, choices=OUTCOMES)
    card = models.JSONField()
    opponent_card = models.JSONField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["deck", "number"], name="one_battle_per_number"
            )
        ]

    def __str__(self) -> str:
        return f"{self.card['name']} v {self.opponent_card['name']}"

    @property
    def heroes(self) -> list[Hero]:
        """The player's card, then the computer's."""
        cards = [self.card, self.opponent_card]
        return [Hero(**card | {"id": UUID(card["id"])}) for card in cards]

    @property
    def values(self) -> list[float]:
        return [self.card[self.field], self.opponent_card[self.field]]
