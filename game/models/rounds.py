"""Rounds as they are stored. The rules' `Round` and `Guess` score them."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from cardsite.cards import Card, parse_cards
from game.models.stacks import NAME_LENGTH, Stack
from game.rules import Deck, Guess, Round
from game.rules.chance import Chance, measure_chance, whole_decks
from game.rules.guess import Response, feedback_for
from game.rules.round import (
    ROUND_OVER,
    RoundKind,
    RoundOver,
    StalePosition,
    percent,
)
from game.rules.stacks.passage import Passage

RESPONSE_LENGTH = 60


class StoredRound(models.Model):
    """A player's round. It copies its cards, so a stack may change or go."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_index=False
    )
    kind = models.CharField(
        max_length=10, choices=[(k.value, k.title()) for k in RoundKind]
    )
    codes = models.TextField("cards")
    size = models.PositiveSmallIntegerField()
    dealt = models.BooleanField(
        default=False, help_text="Drawn from whole decks, not chosen."
    )
    secret = models.BooleanField(
        default=False, help_text="Chosen by a teacher, and not made known."
    )
    guessed = models.PositiveSmallIntegerField(default=0)
    number_correct = models.PositiveSmallIntegerField(default=0)
    study_seconds = models.FloatField(null=True)
    group_size = models.PositiveSmallIntegerField(
        default=1, help_text="Above 1, cards are studied that many at a time."
    )
    stack = models.ForeignKey(Stack, models.SET_NULL, null=True)
    stack_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    first = models.PositiveSmallIntegerField(null=True)
    last = models.PositiveSmallIntegerField(null=True)
    cut = models.PositiveSmallIntegerField(null=True)
    backwards = models.BooleanField(default=False)
    cut_card = models.CharField(max_length=3, blank=True)
    created = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "round"
        indexes = [models.Index(fields=["player", "-created"])]

    def __str__(self) -> str:
        if self.kind == RoundKind.STACK:
            ends = [self.first, self.last][:: -1 if self.backwards else 1]
            return "{}, {} to {}".format(self.stack_name, *ends)
        kind, size = self.get_kind_display(), self.size
        return f"{kind}, 1 card" if size == 1 else f"{kind}, {size} cards"

    @cached_property
    def cards(self) -> list[Card]:
        return parse_cards(self.codes)

    @property
    def remaining(self) -> int:
        return self.size - self.guessed

    @property
    def finished(self) -> bool:
        return self.remaining == 0

    @property
    def position(self) -> int | None:
        """The position of the card to guess next, from 1."""
        return None if self.finished else self.guessed + 1

    @property
    def percent_correct(self) -> float:
        return percent(self.number_correct, self.guessed)

    @property
    def studying(self) -> bool:
        return self.kind == RoundKind.MEMORISE and self.study_seconds is None

    @property
    def study_cards(self) -> list[Card] | None:
        return self.cards if self.studying else None

    @property
    def seconds_open(self) -> float:
        end = self.finished_at or timezone.now()
        return (end - self.created).total_seconds()

    @cached_property
    def seconds_guessing(self) -> float:
        """The time spent naming cards. The device's own times leave out the
        network, so they count if every guess came with one."""
        elapsed = self.seconds_open - (self.study_seconds or 0)
        times = [guess.milliseconds for guess in self.guesses.all()]
        if None in times:
            return elapsed
        return min(sum(filter(None, times)) / 1000, elapsed)

    @property
    def seconds_per_card(self) -> float:
        return self.seconds_guessing / self.size

    @property
    def passage(self) -> Passage:
        """The part of its stack that a recital asks. Empty in other rounds."""
        first, last = self.first or 1, self.last or 0
        return Passage(first, last, self.cut, self.backwards)

    @property
    def stack_positions(self) -> list[int]:
        """Where in its stack each card of a recital lies."""
        return self.passage.positions

    @property
    def stack_position(self) -> int | None:
        """Where in its stack the card to guess next lies."""
        return next(iter(self.stack_positions[self.guessed :]), None)

    @property
    def pool(self) -> Sequence[Card]:
        """The cards that the player knows the deck was taken from."""
        return whole_decks(self.size) if self.dealt else sorted(self.cards)

    @property
    def is_game_of_chance(self) -> bool:
        """Whether the player knows the pool, but not the order."""
        return self.kind == RoundKind.BLIND and not self.secret

    @cached_property
    def chance(self) -> Chance | None:
        if not (self.is_game_of_chance and self.finished):
            return None
        return measure_chance(self.replay(), self.pool)

    def replay(self) -> Round:
        round_ = Round(Deck(self.cards))
        for guess in self.guesses.all():
            round_.record_guess(guess.named)
        return round_

    def check_position(self, position: int) -> None:
        """Refuses any position but that of the card to guess next."""
        if self.finished:
            raise StalePosition("That round is over.")
        if position != self.position:
            raise StalePosition(
                f"The round is at card {self.position}, not {position}."
            )

    def mark(self, response: Response) -> Guess:
        """Sets a response against the next card, and changes nothing."""
        if self.finished:
            raise RoundOver(ROUND_OVER)
        return Guess(response, self.cards[self.guessed])

    def advance(
        self, guess: Guess, milliseconds: int | None, moment: datetime
    ) -> "StoredGuess":
        """Counts a guess at the next card. Neither row is saved yet."""
        self.guessed += 1
        self.number_correct += guess.correct
        self.finished_at = max(moment, self.created) if self.finished else None
        return StoredGuess(
            round=self,
            position=self.guessed,
            response=guess.response,
            named=guess.named.code,
            card=guess.card.code,
            correct=guess.correct,
            milliseconds=milliseconds,
        )


class StoredGuess(models.Model):
    round = models.ForeignKey(
        StoredRound, models.CASCADE, related_name="guesses", db_index=False
    )
    position = models.PositiveSmallIntegerField()
    response = models.CharField(max_length=RESPONSE_LENGTH)
    named = models.CharField(max_length=3)
    card = models.CharField(max_length=3)
    correct = models.BooleanField()
    milliseconds = models.PositiveIntegerField(null=True)

    class Meta:
        verbose_name = "guess"
        verbose_name_plural = "guesses"
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(
                fields=["round", "position"], name="one_guess_per_position"
            )
        ]

    def __str__(self) -> str:
        return f"{self.named} for {self.card}"

    @property
    def feedback(self) -> str:
        return feedback_for(self.correct)

    @property
    def explanation(self) -> str:
        card, named = Card.parse(self.card), Card.parse(self.named)
        if self.correct:
            return f"It was the {card}."
        return f"It was the {card}, not the {named}."
