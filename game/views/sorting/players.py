"""The pages that play a sort: the lab, the race and the quiz."""

from typing import Any

from cardsite.cards import format_cards
from game.rules.sorting import ALGORITHMS, Run, limits, run_sort
from game.rules.sorting.deals import run_cases
from game.rules.sorting.questions import questions
from game.rules.sorting.race import Lane, race
from game.rules.sorting.ties import ties_at_start
from game.views.sorting.page import SortPage
from game.views.sorting.setup import Setup

# Past this, lanes show bars alone unless there is room for the cards too.
MOST_CARDS_IN_A_LANE = 13


class PlayerPage(SortPage):
    def player(self, setup: Setup, run: Run) -> dict[str, Any]:
        return {"trace": _trace(run), **self.scrubber(setup, len(run.steps))}

    def scrubber(self, setup: Setup, end: int) -> dict[str, Any]:
        position = max(0, min(self._step(), end))
        # The fragment opens a phone on the cards, not on the page's heading.
        link = f"{self.link(setup, step=position)}#player"
        return {"position": position, "end": end, "step_link": link}

    def _step(self) -> int:
        """A step that the sort lacks is no reason to refuse a shared link."""
        try:
            return int(self.request.GET.get("step", 0))
        except ValueError:
            return 0


class Lab(PlayerPage):
    name = "lab"
    most_cards = limits.MOST_CARDS

    def lesson(self, setup: Setup) -> dict[str, Any]:
        steps = len(setup.cards) <= limits.MOST_CARDS_WITH_STEPS
        run = _run(setup, steps)
        lanes = race(ALGORITHMS, setup.cards, order=setup.order)
        shown = {"run": run, "cases": _cases(setup), **_standings(lanes)}
        if steps:
            return shown | self.player(setup, run)
        return shown | {"most_played": limits.MOST_CARDS_WITH_STEPS}


class Predict(PlayerPage):
    name = "predict"
    example = "8S 3H QD 5C 10H 2D"

    def lesson(self, setup: Setup) -> dict[str, Any]:
        run = _run(setup, steps=True)
        return {"questions": questions(run), **self.player(setup, run)}


class Race(PlayerPage):
    name = "race"
    example = "9D 4S KH 2C 7H AS 5D JC 3H QS 6C 10D 8S"
    usual_names = ["insertion", "merge"]
    fewest_names = 2

    def lesson(self, setup: Setup) -> dict[str, Any]:
        lanes = race(setup.names, setup.cards, steps=True, order=setup.order)
        standings = _standings(lanes)
        return {
            **standings,
            **self.scrubber(setup, standings["most_operations"]),
            "traces": [_trace(lane.run) for lane in lanes],
            "crowded": len(setup.cards) > MOST_CARDS_IN_A_LANE,
        }


def _run(setup: Setup, steps: bool) -> Run:
    name = setup.algorithm.name
    return run_sort(name, setup.cards, steps=steps, order=setup.order)


def _standings(lanes: list[Lane]) -> dict[str, Any]:
    most = max(lane.run.operations for lane in lanes)
    return {"lanes": lanes, "most_operations": most}


def _cases(setup: Setup) -> list[dict[str, Any]]:
    size = min(len(setup.cards), limits.MOST_CARDS_DEALT)
    algorithm = setup.algorithm
    runs = run_cases(algorithm, size)
    return [
        {
            "label": f"{label} case",
            "why": case.why,
            "run": run,
            "cards": run and format_cards(run.start),
        }
        for label, case, run in [
            ("Best", algorithm.best, runs.best),
            ("Worst", algorithm.worst, runs.worst),
        ]
    ]


def _trace(run: Run) -> dict[str, Any]:
    """All that the scripts need to draw a run."""
    return {
        "cards": [card.code for card in run.start],
        "heights": _heights(run),
        "ties": [tied.turn for tied in ties_at_start(run)],
        "marker": run.algorithm.marker,
        "piles": run.algorithm.piles,
        "steps": run.steps,
    }


def _heights(run: Run) -> list[float]:
    """Up to 1 in even stairs, with cards that tie on one stair."""
    keys = dict.fromkeys(map(run.order.key, run.cards))
    stairs = {key: stair / len(keys) for stair, key in enumerate(keys, 1)}
    return [round(stairs[run.order.key(card)], 3) for card in run.start]
