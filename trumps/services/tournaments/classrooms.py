"""What tournaments ask about classes, which a room may not import.

The setting CLASSROOMS names the class that answers.
"""

from typing import Protocol
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from cardsite.players.models import Player


class Classrooms(Protocol):
    def taught_by(self, player: Player | None) -> dict[UUID, str]:
        """The names of the classes that a player teaches, by id."""

    def attended_by(self, player: Player | None) -> list[UUID]:
        """The classes in which a player is a pupil."""

    def pupils_of(self, class_id: UUID) -> dict[UUID, str]:
        """The names that a class knows its pupils by, by player."""


def classrooms() -> Classrooms:
    answering: type[Classrooms] = import_string(settings.CLASSROOMS)
    return answering()
