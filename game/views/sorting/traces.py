"""A run, as the scripts that draw it need it."""

from typing import Any

from game.rules.asked import AskedMove
from game.rules.sorting import Run
from game.rules.sorting.prediction import layout_after
from game.rules.sorting.stability import ties_at_start


def sort_so_far(asked: AskedMove, start: int) -> dict[str, Any]:
    """For `replay.html`, which plays from the step `start`."""
    steps = asked.steps
    return {
        "asked": asked,
        "trace": trace_of(asked.run) | {"steps": steps},
        "start": start,
        "layout": layout_after(asked.run, steps),
        "line": steps[-1]["line"] if steps else None,
    }


def trace_of(run: Run) -> dict[str, Any]:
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
    """Each card's bar, up to 1 in even stairs. Ties share a stair."""
    keys = dict.fromkeys(map(run.order.key, run.cards))
    stairs = {key: stair / len(keys) for stair, key in enumerate(keys, 1)}
    return [round(stairs[run.order.key(card)], 3) for card in run.start]
