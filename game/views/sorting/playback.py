"""The pages that play a sort: the lab, the race and the quiz."""

from dataclasses import replace
from typing import Any

from cardsite.admission import heavy_work
from game.rules.sorting import ALGORITHMS, Run, deals, run_sort
from game.rules.sorting.algorithm import Case
from game.rules.sorting.cases import Extreme, find_cases
from game.rules.sorting.quiz import quiz_questions
from game.rules.sorting.run import Lane, race
from game.views.sorting.base import SortPage
from game.views.sorting.setup import Setup
from game.views.sorting.traces import trace_of

# Past this, lanes show bars alone unless there is room for the cards too.
MOST_CARDS_IN_A_LANE = 13


class PlaybackPage(SortPage):
    def playback(self, setup: Setup, run: Run) -> dict[str, Any]:
        return {"trace": trace_of(run), **self.scrubber(setup, len(run.steps))}

    def scrubber(self, setup: Setup, end: int) -> dict[str, Any]:
        position = max(0, min(self._step(), end))
        # The fragment opens a phone on the cards, not on the page's heading.
        link = f"{self.link(setup, step=position)}#player"
        return {"position": position, "end": end, "step_link": link}

    def _step(self) -> int:
        """The step asked for. A bad one is no reason to refuse a link."""
        try:
            return int(self.request.GET.get("step", 0))
        except ValueError:
            return 0


class LabPage(PlaybackPage):
    name = "lab"
    most_cards = deals.MOST_CARDS

    def results(self, setup: Setup) -> dict[str, Any]:
        if len(setup.cards) <= deals.MOST_CARDS_WITH_STEPS:
            run = _run(setup, steps=True)
            return _counts(setup, run) | self.playback(setup, run)
        with heavy_work():
            counts = _counts(setup, _run(setup, steps=False))
        return counts | {"most_played": deals.MOST_CARDS_WITH_STEPS}


class PredictPage(PlaybackPage):
    name = "predict"
    example = "8S 3H QD 5C 10H 2D"

    def results(self, setup: Setup) -> dict[str, Any]:
        run = _run(setup, steps=True)
        quiz = replace(setup, names=[setup.algorithm.name], key="").query()
        asked = {"questions": quiz_questions(run), "quiz": quiz}
        return asked | self.playback(setup, run)


class RacePage(PlaybackPage):
    name = "race"
    example = "9D 4S KH 2C 7H AS 5D JC 3H QS 6C 10D 8S"
    usual_names = ["insertion", "merge"]
    fewest_names = 2

    def results(self, setup: Setup) -> dict[str, Any]:
        lanes = race(setup.names, setup.cards, steps=True, order=setup.order)
        standings = _standings(lanes)
        return {
            **standings,
            **self.scrubber(setup, standings["most_operations"]),
            "traces": [trace_of(lane.run) for lane in lanes],
            "crowded": len(setup.cards) > MOST_CARDS_IN_A_LANE,
        }


def _run(setup: Setup, steps: bool) -> Run:
    name = setup.algorithm.name
    return run_sort(name, setup.cards, steps=steps, order=setup.order)


def _counts(setup: Setup, run: Run) -> dict[str, Any]:
    lanes = race(ALGORITHMS, setup.cards, order=setup.order)
    return {"run": run, "cases": _cases(setup), **_standings(lanes)}


def _standings(lanes: list[Lane]) -> dict[str, Any]:
    most = max(lane.run.operations for lane in lanes)
    return {"lanes": lanes, "most_operations": most}


def _cases(setup: Setup) -> list[tuple[Case, Extreme | None, str]]:
    """The best order of the cards, then the worst, each with its query."""
    algorithm = setup.algorithm
    cases = find_cases(algorithm, setup.cards, setup.order)
    pairs = [(algorithm.best, cases.best), (algorithm.worst, cases.worst)]
    return [
        (case, found, setup.dealt(found.run.start).query() if found else "")
        for case, found in pairs
    ]
