"""Each player's rating, and the games that moved it."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from trumps.models.records import OUTCOMES
from trumps.rules import fairness
from trumps.rules.fairness import Unrated
from trumps.rules.match import DEFAULT_ROUND_LIMIT
from trumps.rules.ratings import PROVISIONAL_GAMES, Skill, is_provisional

WHY_UNRATED = {
    Unrated.PACK: "A rated game uses a shipped pack.",
    Unrated.LENGTH: f"A rated game has {DEFAULT_ROUND_LIMIT} rounds.",
    Unrated.SEATS: "A rated game has two seats.",
    Unrated.BOT: "A game against the easy bot is never rated.",
    Unrated.FIRST_PICK: "A rated game draws lots for the first pick.",
    Unrated.KNOWN_DEAL: "A rated game’s deal is not known from another.",
    Unrated.CLASS: "A game in a class’s tournament is never rated.",
    Unrated.UNFINISHED: (
        f"A player may have {fairness.MOST_UNFINISHED} rated games "
        "unfinished at once."
    ),
    Unrated.NEWCOMER: (
        "For a rated game with each other, two players need accounts a week "
        f"old, and {PROVISIONAL_GAMES} rated games each against the bots."
    ),
    Unrated.MET_OFTEN: (
        f"Two players may have {fairness.MEETINGS_A_WEEK} rated games with "
        "each other in a week."
    ),
}


class Rating(models.Model):
    """A player's skill now. It is made when their first rated game is."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True
    )
    value = models.FloatField(default=Skill().value)
    deviation = models.FloatField(default=Skill().deviation)
    floor = models.FloatField(
        default=Skill().floor, help_text="The lists are ranked by it."
    )
    games = models.PositiveIntegerField(default=0)
    is_program = models.BooleanField(
        "program", default=False, help_text="It plays through the API."
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["is_program", "-floor", "player"], name="rating_rank"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}’s rating"

    @property
    def skill(self) -> Skill:
        return Skill(self.value, self.deviation)

    @property
    def provisional(self) -> bool:
        return is_provisional(self.games)

    def add_game(self, skill: Skill) -> None:
        """Take the skill after a game. The caller locks the row, and saves."""
        self.value, self.deviation = skill.value, skill.deviation
        self.floor = skill.floor
        self.games += 1


class RatedGame(models.Model):
    """A result that counted, and the rating after it. It outlives a match."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="rated_games",
        db_index=False,
    )
    number = models.PositiveIntegerField()
    match = models.ForeignKey(
        "trumps.Match", models.SET_NULL, null=True, blank=True
    )
    rival = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Empty for a built-in bot.",
    )
    outcome = models.CharField(max_length=4, choices=OUTCOMES)
    value = models.FloatField()
    deviation = models.FloatField()
    change = models.FloatField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "number"], name="one_rated_game_per_number"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}’s rated game {self.number}"
