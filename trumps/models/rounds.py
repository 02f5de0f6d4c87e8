"""The rounds that a match has played."""

from django.db import models

from trumps.models.matches import Match
from trumps.rules.match import Reveal


class MatchRound(models.Model):
    """A stored `Reveal`."""

    match = models.ForeignKey(
        Match, models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    picker = models.PositiveSmallIntegerField()
    stat = models.PositiveSmallIntegerField()
    cards = models.JSONField(help_text="Pairs of a seat and its card.")
    winner = models.PositiveSmallIntegerField(null=True, blank=True)
    pot = models.PositiveSmallIntegerField()
    timed_out = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "number"], name="one_round_per_number"
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @classmethod
    def of(cls, match: Match, reveal: Reveal, timed_out: bool) -> "MatchRound":
        # Not asdict(), whose deep copy was a fifth of a long run of bots.
        return cls(
            match_id=match.pk,
            number=reveal.number,
            picker=reveal.picker,
            stat=reveal.stat,
            cards=list(reveal.cards.items()),
            winner=reveal.winner,
            pot=reveal.pot,
            timed_out=timed_out,
        )

    @property
    def reveal(self) -> Reveal:
        cards = dict(self.cards)
        return Reveal(
            self.number, self.picker, self.stat, cards, self.winner, self.pot
        )
