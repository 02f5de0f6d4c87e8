import pytest

from tests.classes.live.live_lesson import LiveLesson


@pytest.fixture
def lesson(player, api_for):
    """A class that `player` teaches, with Ada and Bo in it."""
    return LiveLesson(player, api_for)
