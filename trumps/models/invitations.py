"""How a match that waits for players is found."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from trumps.models.matches import Match

CODE_LENGTH = 6
# Whoever opened a table may have gone, and a joiner would wait on each pick.
TURNS_LISTED = 30
LEAST_LISTED = timedelta(minutes=30)


class Invitation(models.Model):
    """A waiting match's code, and who is asked. It goes at the deal."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    code = models.CharField(max_length=CODE_LENGTH, unique=True)
    listed_until = models.DateTimeField(null=True, blank=True, db_index=True)
    challenged = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="challenges",
    )
    declined = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"An invitation to {self.match}"

    @property
    def is_listed(self) -> bool:
        return bool(self.listed_until and self.listed_until > timezone.now())

    @property
    def players(self) -> list[str]:
        seats = self.match.seats.all()
        return [seat.name for seat in seats if not seat.is_open]

    @property
    def open_seats(self) -> int:
        return sum(seat.is_open for seat in self.match.seats.all())


def time_listed(turn_seconds: int) -> timedelta:
    return max(LEAST_LISTED, timedelta(seconds=TURNS_LISTED * turn_seconds))
