"""Two known Hold'em hands with no other card seen: a look-up, not a count."""

from functools import cache
from math import comb

from poker.rules.equity.holdings import Holdings
from poker.rules.equity.job import Job
from poker.rules.equity.pair_wins import full_deck_tables
from poker.rules.equity.result import EquityResult, PlayerEquity
from poker.rules.equity.suit_types import types_of
from poker.rules.equity.values import SUITS
from poker.rules.games import HOLDEM
from poker.rules.ranges import Combo, Range
from poker.rules.ranges.starting_hands import HAND_OF, combo_of


def can_look_up(job: Job) -> bool:
    is_bare = not (job.board or job.dead or job.breakdown)
    is_heads_up = job.game is HOLDEM and len(job.ranges) == 2
    return is_bare and is_heads_up and job.hands_are_known


def look_up(job: Job) -> EquityResult:
    ours, theirs = (combo_of(hands.known_cards) for hands in job.ranges)
    total = comb(job.unseen, job.to_come)
    wins = _wins(ours, theirs), _wins(theirs, ours)
    ties = total - sum(wins)
    players = [
        PlayerEquity(
            equity=(won + ties / 2) / total,
            wins=won,
            ties=ties,
            margin=0.0,
            combinations=1,
            breakdown=None,
            win_rate=won / total,
            tie_rate=ties / total,
            notes=hands.notes,
        )
        for won, hands in zip(wins, job.ranges, strict=True)
    ]
    return EquityResult(True, total, players)


def _wins(ours: Combo, theirs: Combo) -> int:
    plain, flush = full_deck_tables()
    ranks, *suits = zip(_places()[ours], _places()[theirs], strict=True)
    return int(plain.item(ranks) + sum(map(flush.item, suits)))


@cache
def _places() -> dict[Combo, tuple[int, ...]]:
    """Each combination's rank set, then its type in each suit."""
    hands = Holdings.of(Range(dict.fromkeys(HAND_OF, 1.0)))
    columns = [hands.rank_sets, *(types_of(hands, s) for s in range(SUITS))]
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return dict(zip(HAND_OF, rows, strict=True))
