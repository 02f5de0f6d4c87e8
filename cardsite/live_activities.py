"""What a room tells classes about a quiz that it offers for the projector."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypedDict

from django.db.models import Model
from rest_framework.serializers import Serializer

from cardsite.activities import Activity, Settings, SettingsForm


class LiveQuestion(TypedDict):
    """A question with its answer, as JSON holds it."""

    heading: str
    text: str
    choices: list[tuple[str, str]]  # Keys and labels. jsonb reorders a dict.
    solution: str  # A key.
    explanation: str
    stored: Any  # What the room needs to draw it and to record it.


@dataclass(frozen=True)
class Reply:
    """What one pupil answered to one question, and how soon."""

    question: LiveQuestion
    choice: str
    seconds: float

    @property
    def correct(self) -> bool:
        return self.choice == self.question["solution"]


class LiveActivity(ABC):
    """An `Activity` whose questions a whole class can answer together."""

    activity: ClassVar[Activity[Any]]
    title: ClassVar[str]
    summary: ClassVar[str]
    serializer: ClassVar[type[Serializer[Any]]]  # Reads its settings.
    form: ClassVar[type[SettingsForm]]
    table_template: ClassVar[str]

    @abstractmethod
    def deal(self, plan: Settings, seed: str) -> list[LiveQuestion]:
        """The questions that the activity's `start` deals from this seed."""

    @abstractmethod
    def table(self, stored: Any, revealed: bool) -> dict[str, Any]:
        """The cards as the API gives them, with no answer until `revealed`."""

    @abstractmethod
    def table_context(self, stored: Any, revealed: bool) -> dict[str, Any]:
        """The same, for `table_template`."""

    @abstractmethod
    def record(
        self, plan: Settings, replies: dict[Any, list[Reply]]
    ) -> Sequence[Model]:
        """A finished work for each player's id, in order. It holds only the
        questions that they answered."""
