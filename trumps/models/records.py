"""What the records of battles and of matches share."""

from django.conf import settings
from django.db import models

from trumps.rules import Outcome

OUTCOMES = [(outcome.value, outcome.title()) for outcome in Outcome]
# The rank indexes hold only these, so a leaderboard skips nobody on its way.
HAS_PLAYED = (
    models.Q(wins__gt=0) | models.Q(losses__gt=0) | models.Q(draws__gt=0)
)


def rank_index(name: str) -> models.Index:
    fields = ["-wins", "losses", "player"]
    return models.Index(fields=fields, condition=HAS_PLAYED, name=name)


class Record(models.Model):
    """Running totals, so that no page has to count a history."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True
    )
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField("wins in a row", default=0)
    best_streak = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.draws

    def add_outcome(self, outcome: Outcome) -> None:
        """Add one result. The caller holds the row's lock, and saves it."""
        self.wins += outcome == Outcome.WIN
        self.losses += outcome == Outcome.LOSS
        self.draws += outcome == Outcome.DRAW
        self.streak = self.streak + 1 if outcome == Outcome.WIN else 0
        self.best_streak = max(self.best_streak, self.streak)
