"""Tournaments, their entrants, and who meets whom in each round."""

from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from trumps.models.matches import MatchStatus
from trumps.models.names import numbered_name
from trumps.models.packs import PackSnapshot, snapshot_pack
from trumps.rules.durations import time_in_words
from trumps.rules.packs.pack import Pack
from trumps.rules.tournaments.plan import Format, Plan, ReturnGame
from trumps.rules.tournaments.standings import Meeting, Result

NAME_LENGTH = 80
FORMATS = {
    Format.SWISS.value: "Swiss",
    Format.ROUND_ROBIN.value: "Round robin",
}
RETURN_GAMES = {
    ReturnGame.RESHUFFLED.value: "From both seats, reshuffled",
    ReturnGame.SAME_ORDER.value: "From both seats, in the same order",
    ReturnGame.NONE.value: "As a single game",
}


class Tournament(models.Model):
    """Its id is its invitation, and its row the lock on all that it holds."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=NAME_LENGTH)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True
    )
    school_class = models.ForeignKey(
        "classes.SchoolClass",
        models.CASCADE,
        null=True,
        blank=True,
        verbose_name="class",
    )
    pack_name = models.TextField("pack")
    snapshot = models.ForeignKey(
        PackSnapshot, models.PROTECT, related_name="tournaments"
    )
    format = models.CharField(max_length=11, choices=FORMATS)
    deals = models.PositiveSmallIntegerField()
    return_game = models.CharField(max_length=10, choices=RETURN_GAMES)
    round_limit = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveIntegerField()
    status = models.CharField(
        max_length=8,
        choices=MatchStatus,
        default=MatchStatus.WAITING,
        db_index=True,
    )
    round = models.PositiveSmallIntegerField(default=0)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    cut_short = models.BooleanField(
        default=False, help_text="The organiser made a round the last."
    )
    version = models.PositiveIntegerField(
        default=0, help_text="Rises with each entry, deal and result."
    )
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:detail", args=[self.pk])

    @cached_property
    def pack(self) -> Pack:
        return snapshot_pack(self.snapshot_id)

    @property
    def plan(self) -> Plan:
        return Plan(
            Format(self.format),
            self.deals,
            ReturnGame(self.return_game),
            self.round_limit,
            self.rounds,
        )

    @property
    def turn_time(self) -> str:
        return time_in_words(self.turn_seconds)

    @property
    def takes_entries(self) -> bool:
        if self.status != MatchStatus.PLAYING:
            return self.status == MatchStatus.WAITING
        is_early = self.plan.admits_late(self.round, self.rounds or 0)
        return is_early and not self.cut_short

    def meetings(self) -> list[Meeting]:
        """Every pairing so far, as the rules take them."""
        fields = ["first__number", "second__number", "results"]
        return [
            Meeting(first, second, list(map(Result, results)))
            for first, second, results in self.pairings.values_list(*fields)
        ]


class Entrant(models.Model):
    """A player or a built-in bot. It outlives an account, as results do."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    number = models.PositiveIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True
    )
    bot = models.CharField(max_length=20, blank=True)
    withdrawn = models.BooleanField(default=False)
    away = models.BooleanField(
        default=False, help_text="They missed the last pick of a game."
    )
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number"], name="one_entrant_per_number"
            ),
            models.UniqueConstraint(
                fields=["tournament", "player"], name="one_entrant_per_player"
            ),
        ]

    def __str__(self) -> str:
        """For the admin, who sees a player's own name."""
        return self.player.name if self.player else self.public_name

    @property
    def public_name(self) -> str:
        if self.player:
            return self.player.public_name
        return numbered_name(self.number, self.bot)


class Pairing(models.Model):
    """A table of one round, and its results. With no `second` it is a bye."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    number = models.PositiveIntegerField(help_text="Across all the rounds.")
    round = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(
        Entrant, models.CASCADE, null=True, blank=True, related_name="+"
    )
    results = models.JSONField(default=list, help_text="Who won each game.")
    finished = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number"], name="one_pairing_per_number"
            )
        ]
        indexes = [
            models.Index(
                fields=["tournament"],
                condition=models.Q(finished=False),
                name="pairings_in_play",
            )
        ]

    def __str__(self) -> str:
        return f"Table {self.number}"

    @property
    def sides(self) -> list[Entrant]:
        return [self.first, self.second] if self.second else [self.first]

    def seated(self, game: int) -> list[Entrant]:
        """The entrants by seat. They change places after each game."""
        return self.sides if game % 2 else self.sides[::-1]
