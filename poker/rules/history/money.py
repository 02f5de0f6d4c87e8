"""Amounts as the sites write them. They are held in hundredths."""

import re
from functools import lru_cache
from typing import NamedTuple

from cardsite.refusals import quoted
from poker.rules.history.errors import UnreadableHand

CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY"}
SIGNS = {code: sign for sign, code in CURRENCIES.items()}
AMOUNT = (
    r"(?:[A-Z]{0,3}[^\w\s()\[\]/|:+-] ?)?"
    r"[0-9](?:[.,'’]?[0-9]| [0-9]{3})*+"
    r"(?: ?[$€£₹¥])?"
)
# No stake has three decimals, so a mark before three digits groups them.
NUMBER = re.compile(
    r"[^0-9]*([0-9]{1,12}|[1-9][0-9]{0,2}(?:[.,'’ ][0-9]{2,3}){0,3}"
    r"(?<=[0-9]{3}))(?:[.,]([0-9]{1,2}))?[^0-9]*"
)


@lru_cache(maxsize=4096)  # Blinds and antes repeat from hand to hand.
def read_hundredths(text: str) -> int:
    """The hundredths in an amount, in any currency and number style.

    >>> list(map(read_hundredths, ["$1,289.6", "1.289,60 €", "1,289"]))
    [128960, 128960, 128900]
    """
    if not (found := NUMBER.fullmatch(text)):
        raise UnreadableHand(f"{quoted(text)} is not an amount.")
    whole, cents = found.groups("")
    return int("".join(filter(str.isdigit, whole)) + cents.ljust(2, "0"))


class Unit(NamedTuple):
    """What a hand is played for. Only amounts of one unit can be added."""

    currency: str = ""  # Empty for play money, and for a tournament's chips.
    tournament: str = ""

    def write(self, hundredths: int, plus: str = "") -> str:
        """An amount as people write it. `plus` goes before a gain."""
        rounded = round(hundredths, -2 if self.tournament else 0)
        whole, cents = divmod(abs(rounded), 100)
        number = f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
        lead = "−" if rounded < 0 else plus if rounded else ""
        if sign := SIGNS.get(self.currency):
            return f"{lead}{sign}{number}"
        return f"{lead}{number} {self.currency}".rstrip()
