"""Counts against deck size, as charts and as CSV."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cardsite.api.downloads import csv_download
from game.rules.sorting import ALGORITHMS, Algorithm, Order, deals
from game.rules.sorting.goal import MEASURES, Measure
from game.rules.sorting.growth import (
    SIZES,
    GrowthPoint,
    comparison_floor,
    growth,
    overtakes,
)
from game.services.growth import growth_points
from game.views.sorting.chart import Chart, Series
from game.views.sorting.setup import (
    ALGORITHM_CHOICES,
    AlgorithmsField,
    SetupForm,
)

DECKS = {"best": "Best", "average": "Average", "worst": "Worst"}
# By the deck, and whether it is proved.
MEANINGS = {
    ("best", True): "the least possible",
    ("best", False): "the least found",
    ("worst", True): "the most possible",
    ("worst", False): "the most found",
}
LABELS = dict(ALGORITHM_CHOICES)
RIVALS = ("merge", "insertion")
USUAL = {"measure": "comparisons", "size": 52, "algorithm": list(ALGORITHMS)}


class GrowthForm(forms.Form):
    measure = forms.ChoiceField(
        label="Count",
        choices=[("comparisons", "Comparisons"), ("operations", "Operations")],
        widget=forms.RadioSelect,
    )
    size = forms.TypedChoiceField(
        label="Up to",
        choices=[(16, "16 cards"), (52, "52 cards")],
        coerce=int,
        widget=forms.RadioSelect,
    )
    algorithm = AlgorithmsField()


@dataclass(frozen=True)
class Plot:
    """What to chart, and the charts of it."""

    measure: Measure
    size: int
    algorithm: list[str]

    @property
    def sizes(self) -> list[int]:
        return [size for size in SIZES if size <= self.size]

    @property
    def averages(self) -> Chart:
        series = [
            self._series(n, "average", LABELS[n]) for n in self.algorithm
        ]
        return self._chart([*series, self._floor()])

    @property
    def crossing(self) -> float | None:
        """How far across merge sort overtakes insertion, if both are drawn."""
        size = overtakes(*RIVALS, self.measure)
        drawn = set(RIVALS) <= set(self.algorithm)
        return self.averages.x(size) if size and drawn else None

    @property
    def ranges(self) -> list[tuple[Algorithm, Chart, bool]]:
        """A chart for each algorithm, all to one scale, and whether its
        best and worst are proved."""
        lines = {name: self._range(name) for name in self.algorithm}
        top = max(self._chart(series).highest for series in lines.values())
        return [
            (ALGORITHMS[name], Chart(series, self.size, top), _proved(name))
            for name, series in lines.items()
        ]

    @property
    def rows(self) -> list[tuple[int, list[float]]]:
        series = self.averages.series
        return [(n, [one.values[n] for one in series]) for n in self.sizes]

    def _range(self, name: str) -> list[Series]:
        known = [deck for deck in DECKS if getattr(growth(name)[0], deck)]
        series = [self._series(name, deck, DECKS[deck]) for deck in known]
        return [*series, self._floor()]

    def _series(self, name: str, deck: str, label: str) -> Series:
        counts = {point.size: getattr(point, deck) for point in growth(name)}
        values = {size: counts[size][self.measure] for size in self.sizes}
        colour = list(ALGORITHMS).index(name) + 1
        return Series(label, f"{deck} hue-{colour}", values)

    def _floor(self) -> Series:
        values = {n: float(comparison_floor(n)) for n in self.sizes}
        return Series("Floor", "floor", values)

    def _chart(self, series: list[Series]) -> Chart:
        highest = max(one.last for one in series)
        return Chart(series, self.size, highest)


def _proved(name: str) -> bool:
    return all(point.proved for point in growth(name))


@require_safe
def growth_page(request: HttpRequest) -> HttpResponse:
    growth_points()  # Measures, in a turn, what the charts then read.
    names = request.GET.getlist("algorithm") or USUAL["algorithm"]
    form = GrowthForm({**USUAL, **request.GET.dict(), "algorithm": names})
    context: dict[str, Any] = {
        "form": form,
        "plot": Plot(**form.cleaned_data) if form.is_valid() else None,
        "overtakes": {m: overtakes(*RIVALS, m) for m in MEASURES},
        **_carried_setup(request.GET.get("lesson", "")),
    }
    return render(request, "game/sorting/growth.html", context)


def _carried_setup(query: str) -> dict[str, Any]:
    """The cards of the page before, kept only for the page after."""
    data = QueryDict(f"order={Order.CARD}&{query}")
    form = SetupForm(data, deals.MOST_CARDS, fewest_names=1)
    if not form.is_valid():
        return {}
    return {"lesson": query, "tabs": form.setup().tabs}


@require_safe
def growth_csv(request: HttpRequest) -> HttpResponseBase:
    header = ["algorithm", "size", "deck", *MEASURES, "floor", "each_count_is"]
    rows = (row for point in growth_points() for row in _csv_rows(point))
    return csv_download("growth", [header, *rows])


def _csv_rows(point: GrowthPoint) -> Iterator[list[object]]:
    for deck in DECKS:
        if counts := getattr(point, deck):
            names = [point.algorithm, point.size, deck]
            meaning = MEANINGS.get((deck, point.proved), "the mean")
            yield [*names, *counts.values(), point.floor, meaning]
