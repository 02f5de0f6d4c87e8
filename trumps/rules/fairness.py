"""Which games are fair enough to be rated, and which results count."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from trumps.rules import Outcome
from trumps.rules.match import DEFAULT_ROUND_LIMIT
from trumps.rules.packs.pack import Pack
from trumps.rules.ratings import RATED_BOTS, is_provisional
from trumps.rules.shipped import is_shipped

# At a larger table, one player could pick so that another wins.
RATED_SEATS = 2
WEEK = timedelta(days=7)
MEETINGS_A_WEEK = 5
# Lost games that are left unfinished would flatter a rating.
MOST_UNFINISHED = 5
MOST_MISSED_PICKS = 3
FEWEST_ROUNDS = 5


class Unrated(StrEnum):
    """Why a game does not count towards a rating."""

    PACK = "pack"
    LENGTH = "length"
    SEATS = "seats"
    BOT = "bot"
    FIRST_PICK = "first_pick"
    KNOWN_DEAL = "known_deal"
    CLASS = "class"
    UNFINISHED = "unfinished"
    NEWCOMER = "newcomer"
    MET_OFTEN = "met_often"


@dataclass(frozen=True)
class Terms:
    """What a match is played under, whoever takes its seats."""

    pack: Pack
    round_limit: int
    seats: int
    first_pick_by_lot: bool
    deal_is_known: bool
    bots: Collection[str]
    is_for_class: bool  # Its teacher enters the players, unasked.

    @property
    def objection(self) -> Unrated | None:
        return _first(
            {
                Unrated.PACK: not is_shipped(self.pack),
                Unrated.LENGTH: self.round_limit != DEFAULT_ROUND_LIMIT,
                Unrated.SEATS: self.seats != RATED_SEATS,
                Unrated.BOT: not RATED_BOTS.issuperset(self.bots),
                Unrated.FIRST_PICK: not self.first_pick_by_lot,
                Unrated.KNOWN_DEAL: self.deal_is_known,
                Unrated.CLASS: self.is_for_class,
            }
        )


@dataclass(frozen=True)
class Eligibility:
    """A player at the deal. A guest's `account_age` is nothing."""

    games: int
    unfinished: int
    account_age: timedelta

    @property
    def is_established(self) -> bool:
        return self.account_age >= WEEK and not is_provisional(self.games)


def objection_to_players(
    players: Sequence[Eligibility], meetings: int
) -> Unrated | None:
    """`meetings` counts their rated games with each other this week."""
    unfinished = max((player.unfinished for player in players), default=0)
    established = all(player.is_established for player in players)
    return _first(
        {
            Unrated.UNFINISHED: unfinished >= MOST_UNFINISHED,
            Unrated.NEWCOMER: len(players) > 1 and not established,
            Unrated.MET_OFTEN: meetings >= MEETINGS_A_WEEK,
        }
    )


def result_counts(outcome: Outcome, missed_picks: int, rounds: int) -> bool:
    """A loss always does. Anything better has to be played for.

    No pile runs out in under `FEWEST_ROUNDS`, so a win that early is a
    rival's resignation.
    """
    played = missed_picks <= MOST_MISSED_PICKS and rounds >= FEWEST_ROUNDS
    return outcome == Outcome.LOSS or played


def was_left_to_stand_in(missed_picks: int, picks: int) -> bool:
    """Whether a seat's rival really played the stand-in, and is rated so."""
    return 2 * missed_picks > picks


def _first(faults: Mapping[Unrated, bool]) -> Unrated | None:
    return next((why for why, found in faults.items() if found), None)
