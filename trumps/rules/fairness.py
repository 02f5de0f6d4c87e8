"""Which games are fair enough to be rated."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from trumps.rules.match import DEFAULT_ROUND_LIMIT
from trumps.rules.packs.pack import Pack
from trumps.rules.shipped import is_shipped

RATED_BOTS = {"normal", "hard"}


class Unrated(StrEnum):
    """Why a game does not count towards a rating."""

    PACK = "pack"
    LENGTH = "length"
    FIRST_PICK = "first_pick"
    KNOWN_DEAL = "known_deal"
    BOT = "bot"


@dataclass(frozen=True)
class Terms:
    """What a match is played under, the same for all of its seats."""

    pack: Pack
    round_limit: int
    first_pick_by_lot: bool
    deal_is_known: bool
    bots: Collection[str]

    @property
    def objection(self) -> Unrated | None:
        faults = {
            Unrated.PACK: not is_shipped(self.pack),
            Unrated.LENGTH: self.round_limit != DEFAULT_ROUND_LIMIT,
            Unrated.BOT: not RATED_BOTS.issuperset(self.bots),
            Unrated.FIRST_PICK: not self.first_pick_by_lot,
            Unrated.KNOWN_DEAL: self.deal_is_known,
        }
        return next((why for why, found in faults.items() if found), None)
