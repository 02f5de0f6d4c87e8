"""What a best or worst case is best or worst at."""

from dataclasses import dataclass
from typing import Literal, get_args

Measure = Literal["comparisons", "swaps", "writes", "operations"]
MEASURES: tuple[Measure, ...] = get_args(Measure)


@dataclass(frozen=True, slots=True)
class Goal:
    """The least of one measure or, if `worst`, the most."""

    measure: Measure
    worst: bool

    def score(self, comparisons: int, swaps: int, writes: int = 0) -> int:
        """The higher, the nearer these counts are to the goal."""
        counts = (comparisons, swaps, writes, comparisons + swaps + writes)
        count = counts[MEASURES.index(self.measure)]
        return count if self.worst else -count
