"""How a pack writes its numbers."""

import re
from decimal import Decimal
from enum import StrEnum

# Below this a number may be a year, which takes no thousands mark.
GROUPED_FROM = 10_000
NO_BREAK_SPACE = "\u00a0"
# In India a mark follows every second digit before the last three.
LAKHS = re.compile(r"(?<=\d)(?=(\d\d)*\d{3}(?!\d))")


class NumberStyle(StrEnum):
    """A way to write numbers, by example. The values are the API's."""

    ENGLISH = "1,234.5"
    GERMAN = "1.234,5"
    FRENCH = "1 234,5"
    SPACED = "1 234.5"
    SWISS = "1'234.5"
    INDIAN = "1,23,456.7"

    @property
    def thousands(self) -> str:
        return self.value[1]

    @property
    def decimal(self) -> str:
        return self.value[-2]

    def show(self, value: float, grouped: bool = True) -> str:
        """A value as a card shows it."""
        exact = Decimal(f"{value:.15g}")
        if value and not 1e-7 <= abs(value) < 1e15:
            return f"{exact:e}".replace("+", "").replace(".", self.decimal)
        whole, point, fraction = f"{exact:f}".partition(".")
        if grouped and abs(value) >= GROUPED_FROM:
            whole = self._grouped(whole)
        return whole + (point and self.decimal) + fraction

    def _grouped(self, whole: str) -> str:
        if self is NumberStyle.INDIAN:
            return LAKHS.sub(",", whole)
        mark = self.thousands.replace(" ", NO_BREAK_SPACE)
        return f"{int(whole):,}".replace(",", mark)
