import pytest

from tests.classes.work.lesson import Lesson


@pytest.fixture
def lesson(player, api_for):
    """A class that `player` teaches, with Ada and Bo in it."""
    return Lesson(player, api_for)
