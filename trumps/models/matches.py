"""Matches, who sits in them, and each player's record."""

from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from trumps.models.names import numbered_name, numbered_namesakes
from trumps.models.packs import PackSnapshot, snapshot_pack
from trumps.models.ratings import WHY_UNRATED
from trumps.models.records import OUTCOMES, Record, rank_index
from trumps.rules import Outcome
from trumps.rules.absence import MISSES_TO_BE_AWAY
from trumps.rules.durations import time_in_words
from trumps.rules.fairness import Terms
from trumps.rules.match import MatchState
from trumps.rules.packs.pack import Pack

OPEN_SEAT = "Open seat"
DEFAULT_TURN_SECONDS = 60
NO_CLOCK = 0  # The `turn_seconds` of an untimed pass-and-play game.
MAX_TURN_SECONDS = 24 * 60 * 60


class MatchStatus(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class SeatKind(models.TextChoices):
    OPEN = "open"
    PERSON = "person"
    BOT = "bot"
    DEPARTED = "departed"


class Match(models.Model):
    """A game of a pack. Its id is its invitation, and its row the lock."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    pack_name = models.TextField("pack")
    status = models.CharField(
        max_length=8, choices=MatchStatus, default=MatchStatus.WAITING
    )
    round_limit = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveIntegerField()
    deadline = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(
        default=0, help_text="Rises whenever cards move."
    )
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    created = models.DateTimeField(default=timezone.now)
    # All piles are one value, so no write can lose or double a card.
    table_data = models.JSONField(null=True, blank=True)
    snapshot = models.ForeignKey(
        PackSnapshot, models.PROTECT, related_name="matches"
    )
    device_owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="passed_games",
        help_text="In pass and play, the player whose device goes round.",
    )
    first_pick_by_lot = models.BooleanField(default=False)
    # It gives away every card, so nothing shows it and no player chooses it.
    seed = models.CharField(max_length=64, blank=True, editable=False)
    rated = models.BooleanField(
        default=False, help_text="It was dealt under fair terms."
    )
    why_unrated = models.CharField(
        max_length=12,
        blank=True,
        choices=[(why.value, text) for why, text in WHY_UNRATED.items()],
    )
    pairing = models.ForeignKey(
        "trumps.Pairing",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="matches",
        db_index=False,
        help_text="Its table, in a tournament.",
    )
    game = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Its number at that table."
    )
    sealed = models.BooleanField(
        default=False,
        help_text="Its rounds are hidden while its deal is played again.",
    )

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["pairing", "game"], name="one_match_per_game"
            )
        ]
        indexes = [models.Index(fields=["seed"], name="matches_by_seed")]

    def __str__(self) -> str:
        return f"{self.pack_name} ({str(self.pk)[:8]})"

    @cached_property
    def pack(self) -> Pack:
        return snapshot_pack(self.snapshot_id)

    @property
    def seat_names(self) -> list[str]:
        return list(self.names_by_seat.values())

    @cached_property
    def names_by_seat(self) -> dict[int, str]:
        """Each seat's name. Namesakes also get their seat's number."""
        names = {seat.number + 1: seat.holder for seat in self.seats.all()}
        taken = {n: name for n, name in names.items() if name != OPEN_SEAT}
        names |= numbered_namesakes(taken)
        return {number - 1: name for number, name in names.items()}

    @property
    def turn_time(self) -> str:
        return time_in_words(self.turn_seconds)

    @property
    def terms(self) -> Terms:
        twins = Match.objects.filter(seed=self.seed).exclude(pk=self.pk)
        bots = list(self.seats.values_list("bot", flat=True))
        pairing = self.pairing
        return Terms(
            self.pack,
            self.round_limit,
            len(bots),
            self.first_pick_by_lot,
            deal_is_known=bool(self.seed) and twins.exists(),
            bots=[bot for bot in bots if bot],
            is_for_class=bool(pairing and pairing.tournament.school_class_id),
        )

    def load_state(self) -> MatchState | None:
        """The state of play, or None until the cards are dealt."""
        data = self.table_data
        return MatchState.from_data(self.pack, data) if data else None


class Seat(models.Model):
    """A place in a match. It outlives an account, so others can play on."""

    match = models.ForeignKey(
        Match, models.CASCADE, related_name="seats", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        db_index=False,
    )
    bot = models.CharField(max_length=20, blank=True)
    is_open = models.BooleanField("open", default=False)
    resigned = models.BooleanField(default=False)
    shares_device = models.BooleanField(
        default=False, help_text="A person in pass and play, who is no player."
    )
    alias = models.TextField(
        blank=True, help_text="Its name in a tournament, or in pass and play."
    )
    missed = models.PositiveSmallIntegerField(
        default=0, help_text="Picks missed in a row, in a tournament."
    )
    outcome = models.CharField(max_length=4, blank=True, choices=OUTCOMES)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["match", "number"], name="one_seat_per_number"
            ),
            models.UniqueConstraint(
                fields=["match", "player"], name="one_seat_per_player"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "-created"], name="seats_by_date"),
            models.Index(
                fields=["player", "outcome"], name="seats_by_outcome"
            ),
        ]

    def __str__(self) -> str:
        """For the admin, who sees a player's own name."""
        return self.player.name if self.player else self.holder

    @property
    def is_person(self) -> bool:
        return bool(self.player_id) or self.shares_device

    @property
    def kind(self) -> SeatKind:
        if self.is_person:
            return SeatKind.PERSON
        if self.bot:
            return SeatKind.BOT
        return SeatKind.OPEN if self.is_open else SeatKind.DEPARTED

    @property
    def name(self) -> str:
        """What the table calls this seat, and no other that is taken."""
        return self.match.names_by_seat[self.number]

    @property
    def holder(self) -> str:
        """The player's name, or else a numbered one, as bots may be alike."""
        if self.alias:
            return self.alias
        if self.player:
            return self.player.public_name
        if self.kind is SeatKind.OPEN:
            return OPEN_SEAT
        return numbered_name(self.number + 1, self.bot)

    @property
    def is_away(self) -> bool:
        return self.missed >= MISSES_TO_BE_AWAY

    @property
    def result(self) -> Outcome | None:
        return Outcome(self.outcome) if self.outcome else None

    @property
    def has_turn(self) -> bool:
        playing = self.match.status == MatchStatus.PLAYING
        return playing and self.match.table_data["picker"] == self.number


class MatchRecord(Record):
    class Meta:
        indexes = [rank_index("match_rank")]

    def __str__(self) -> str:
        return f"{self.player}’s matches"
