"""Which next cards rescue a player."""

from collections.abc import Mapping, Sequence

from cardsite.cards import Card
from poker.rules.equity.job import Job
from poker.rules.showdown import Showdown

Leaders = list[int]
Outs = tuple[list[Card], list[Card], bool]  # As in a `Breakdown`.
ROUNDING = 1e-9


def find_outs(
    job: Job, now: Sequence[float], after: Mapping[Card, Sequence[float]]
) -> list[Outs]:
    """For each player, the cards that take the lead, those that share it,
    and whether they lead already.

    Among known hands the best made hand leads, as outs are counted at a
    table. A range has no one made hand, so there the most equity leads. In
    hi-lo a player leads alone only with both halves.
    """
    if job.hands_are_known and after:
        hands = [each.known_cards for each in job.ranges]
        before = Showdown.of(hands, job.board, job.game).winners
        leaders = {
            card: Showdown.of(hands, (*job.board, card), job.game).winners
            for card in after
        }
    else:
        before = _favourites(now)
        leaders = {card: _favourites(each) for card, each in after.items()}
    return [_outs(seat, before, leaders) for seat in range(len(now))]


def _favourites(equities: Sequence[float]) -> Leaders:
    best = max(equities) - ROUNDING
    return [seat for seat, each in enumerate(equities) if each >= best]


def _outs(seat: int, before: Leaders, after: Mapping[Card, Leaders]) -> Outs:
    leading = [card for card in after if seat in after[card]]
    alone = [card for card in leading if len(after[card]) == 1]
    shared = [card for card in leading if len(after[card]) > 1]
    leads = seat in before
    return [] if before == [seat] else alone, [] if leads else shared, leads
