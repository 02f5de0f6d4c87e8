"""Each page's main actions, by room, for test_actions.py to try."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules


@dataclass(frozen=True, kw_only=True)
class Action:
    """One thing that a player does on a page, by one tap."""

    # The page's route, as tests.site.world.pages() writes it.
    route: str
    # The name of the button to tap, or a function from the page to it.
    control: str | Callable
    # Text that is on the screen once it has worked, and not before.
    shows: str
    # Counts what the action stores. It must grow by exactly one.
    count: Callable | None = None
    # Given the player, makes rows. It may return the address to open.
    arrange: Callable = lambda player: None
    # What to type first, by label, or a function that is given the page.
    fill: dict | Callable | None = None
    # What to type over that, and the error that must then be in view.
    bad: tuple[dict | Callable, str] | None = None
    method: str | None = "POST"  # None for an action that sends nothing.
    signed_in: bool = True

    def __str__(self):
        return f"{self.route} {self.shows}"


def registered():
    rooms = [f"{__name__}.{found.name}" for found in iter_modules(__path__)]
    return [one for room in rooms for one in import_module(room).ACTIONS]
