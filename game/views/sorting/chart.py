"""Line charts, as positions in percent for the template to draw."""

from dataclasses import dataclass
from math import ceil

MOST_GRID_LINES = 5
LABEL_GAP = 6


@dataclass(frozen=True)
class Series:
    label: str
    style: str
    values: dict[int, float]

    @property
    def last(self) -> float:
        return self.values[max(self.values)]


@dataclass(frozen=True)
class Label:
    series: Series
    end: float
    y: float


@dataclass(frozen=True)
class Chart:
    series: list[Series]
    widest: int
    highest: float

    def x(self, size: int) -> float:
        return round(100 * size / self.widest, 2)

    def y(self, value: float) -> float:
        return round(100 - 100 * value / self.y_values[-1], 2)

    @property
    def y_values(self) -> range:
        step = _round_step(self.highest)
        return range(0, ceil(self.highest / step) * step + 1, step)

    @property
    def y_ticks(self) -> list[tuple[int, float]]:
        return [(value, self.y(value)) for value in self.y_values]

    @property
    def x_ticks(self) -> list[tuple[int, float]]:
        sizes = range(0, self.widest + 1, self.widest // 4)
        return [(size, self.x(size)) for size in sizes]

    @property
    def lines(self) -> list[tuple[Series, str]]:
        return [(series, self._points(series)) for series in self.series]

    @property
    def labels(self) -> list[Label]:
        """Each beside its line's end, or pushed up to clear the one below."""
        placed, limit = [], 100.0
        for series in sorted(self.series, key=lambda one: one.last):
            y = min(self.y(series.last), limit)
            placed.append((series, y))
            limit = y - LABEL_GAP
        # Lines that crowd the top would push their labels off the chart.
        return [
            Label(series, self.y(series.last), max(y, above * LABEL_GAP))
            for above, (series, y) in enumerate(reversed(placed))
        ]

    def _points(self, series: Series) -> str:
        pairs = series.values.items()
        return " ".join(f"{self.x(n)},{self.y(value)}" for n, value in pairs)


def _round_step(highest: float) -> int:
    """The least round step at which a few grid lines reach `highest`."""
    powers = range(len(str(ceil(highest))))
    steps = (lead * 10**power for power in powers for lead in (1, 2, 3, 5))
    return int(min(s for s in steps if highest <= s * MOST_GRID_LINES))
