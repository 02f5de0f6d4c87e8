"""The kinds of work that can be set. Each room's module describes its own."""

from typing import Any

from cardsite.activities import Activity
from cardsite.live_activities import LiveActivity
from cardsite.pages.rooms import shown_rooms
from game.activities.drill import Drill
from game.activities.live_predict import LivePredict
from game.activities.predict import Predict
from game.activities.round import Round
from poker.activities.live_winner import LiveWinner
from poker.activities.workout import PokerWorkout

ACTIVITIES: dict[str, Activity[Any]] = {
    activity.key: activity
    for activity in (Predict(), Round(), Drill(), PokerWorkout())
}
LIVE_ACTIVITIES: dict[str, LiveActivity] = {
    live.activity.key: live for live in (LivePredict(), LiveWinner())
}


def offered_activities() -> dict[str, Activity[Any]]:
    """Those of the rooms that are not hidden."""
    rooms = shown_rooms()
    return {key: one for key, one in ACTIVITIES.items() if one.room in rooms}


def offered_live() -> dict[str, LiveActivity]:
    offered = offered_activities()
    return {key: one for key, one in LIVE_ACTIVITIES.items() if key in offered}
