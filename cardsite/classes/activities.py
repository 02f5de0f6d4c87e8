"""The kinds of work that can be set. Each room's module describes its own."""

from typing import Any

from cardsite.activities import Activity
from cardsite.pages.rooms import shown_rooms
from game.activities.drill import Drill
from game.activities.predict import Predict
from game.activities.round import Round
from poker.activities import PokerWorkout

ACTIVITIES: dict[str, Activity[Any]] = {
    activity.key: activity
    for activity in (Predict(), Round(), Drill(), PokerWorkout())
}


def offered_activities() -> dict[str, Activity[Any]]:
    """Those of the rooms that are not hidden."""
    rooms = shown_rooms()
    return {key: one for key, one in ACTIVITIES.items() if one.room in rooms}
