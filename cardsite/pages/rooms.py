"""The four rooms, and which of them the operator shows."""

from dataclasses import dataclass

from django.conf import settings
from django.urls import reverse


@dataclass(frozen=True)
class Room:
    key: str  # Its name in CARDSITE_HIDDEN_ROOMS.
    title: str
    entrance: str  # The URL name of its first page.
    manual_pages: tuple[str, ...]

    @property
    def path(self) -> str:
        """What the address of each of its pages begins with."""
        return f"{reverse('home')}{self.key}/"


ROOMS = [
    Room("guess", "Guess", "guess:lobby", ("guess", "trainer")),
    Room("sort", "Sort", "sort:lab", ("sort",)),
    Room(
        "poker",
        "Poker",
        "poker:showdown",
        ("poker", "ranges", "equity", "reviews"),
    ),
    Room(
        "trumps",
        "Top Trumps",
        "trumps:table",
        (
            "trumps",
            "matches",
            "tournaments",
            "packs",
            "pictures",
            "ratings",
            "printing",
            "classic-api",
            "client",
            "bots",
        ),
    ),
]


def shown_rooms() -> dict[str, Room]:
    return {r.key: r for r in ROOMS if r.key not in settings.HIDDEN_ROOMS}


def hidden_manual_pages() -> frozenset[str]:
    hidden = (room for room in ROOMS if room.key in settings.HIDDEN_ROOMS)
    return frozenset(page for room in hidden for page in room.manual_pages)
