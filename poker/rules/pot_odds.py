"""What it takes for a call to pay."""

from dataclasses import dataclass

from cardsite.refusals import Refusal
from poker.rules.settling import MOST_CHIPS


@dataclass(frozen=True)
class PotOdds:
    """A bet to call, with no more betting to come."""

    pot: float  # Before the bet.
    bet: float

    @property
    def equity_needed(self) -> float:
        return self.bet / (self.pot + 2 * self.bet)

    def call_value(self, equity: float) -> float:
        """The chips that calling gains over folding, on average."""
        return equity * (self.pot + 2 * self.bet) - self.bet


def read_pot_odds(pot: float | None, bet: float | None) -> PotOdds | None:
    """The odds, or None if neither amount is given."""
    if pot is None and bet is None:
        return None
    if pot is None or not 0 <= pot <= MOST_CHIPS:
        message = f"Give the pot before the bet, from 0 to {MOST_CHIPS:,}."
        raise Refusal(message, "pot")
    if bet is None or not 0 < bet <= MOST_CHIPS:
        message = f"Give the bet to call, above 0 and up to {MOST_CHIPS:,}."
        raise Refusal(message, "bet")
    return PotOdds(pot, bet)
