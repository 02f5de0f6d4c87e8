"""The figures of Sort's growth curves, which a worker measures once."""

from functools import cache

from cardsite.admission import heavy
from game.rules.sorting import ALGORITHMS
from game.rules.sorting.growth import GrowthPoint, growth


@cache  # Outermost, so that only the measuring waits for a turn.
@heavy
def growth_points() -> tuple[GrowthPoint, ...]:
    """Every algorithm at every size."""
    return tuple(point for name in ALGORITHMS for point in growth(name))
