"""A stored hand, read again for its replay."""

from typing import NamedTuple

from poker.models.reviews import ReviewedHand
from poker.rules.history.outcome import Outcome, review_hand
from poker.rules.history.replay import Street, Verdict, streets_of, verdicts_of


class Replay(NamedTuple):
    hand: ReviewedHand
    outcome: Outcome
    streets: list[Street]
    verdicts: list[Verdict]


def replay_of(hand: ReviewedHand) -> Replay:
    outcome = review_hand(hand.text)
    return Replay(hand, outcome, streets_of(outcome), [*verdicts_of(outcome)])
