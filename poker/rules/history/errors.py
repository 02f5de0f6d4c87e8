"""The refusals that reading a hand history raises."""

from cardsite.refusals import Refusal


class UnreadableHand(Refusal):
    """One hand that is left out of its review, while the rest are kept."""


class Unseated(UnreadableHand):
    """A line about a player who has no seat."""


class NoHands(Refusal):
    """An upload in which nothing looks like a hand."""

    code = "no_hands"
