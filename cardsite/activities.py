"""What a room tells classes about each kind of work that it offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from django import forms
from django.db.models import Model
from rest_framework.serializers import Serializer

from cardsite.players.models import Player

Settings = dict[str, Any]  # As JSON holds them.
Work = TypeVar("Work", bound=Model)


@dataclass(frozen=True)
class Mark:
    """One answer, judged, in words for a teacher.

    Pupils with fresh cards share no question. So `topic` is the kind of
    question, and `mistake` the kind of answer, whatever the cards were.
    """

    question: str
    solution: str
    response: str
    correct: bool
    topic: str
    mistake: str
    study_url: str = ""  # The same question in one of the room's tools.


class SettingsForm(forms.Form):
    """An activity's settings, as a page asks for them."""

    def show(self, teacher: Player, plan: Settings) -> None:
        """Offer this teacher's choices, and start from a stored plan."""
        self.initial = dict(plan)

    def settings(self) -> Settings:
        """What was entered, as the API would take it."""
        given = self.cleaned_data.items()
        return {name: value for name, value in given if value is not None}


class Activity(ABC, Generic[Work]):
    """A kind of work. Its `Work` is the room's own row, which the room's own
    routes play, and which has `number_correct` and `finished_at`."""

    key: ClassVar[str]
    room: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    emblem: ClassVar[tuple[str, ...]]  # Cards that stand for it.
    page: ClassVar[str]  # The URL name of the page that plays a work.
    serializer: ClassVar[type[Serializer[Any]]]  # Reads its settings.
    form: ClassVar[type[SettingsForm]]
    answered_field: ClassVar[str] = "answered"
    answer_rows: ClassVar[str | None] = None  # For `marks`, to prefetch.

    def plan(
        self, teacher: Player, settings: Settings, earlier: Settings
    ) -> Settings:
        """The settings, checked, with a copy of whatever of the teacher's
        they name. `earlier` is the plan that this one replaces, or empty.

        A plan may hold answers, so no pupil is shown one.
        """
        return settings

    @abstractmethod
    def describe(self, plan: Settings) -> str:
        """A line for pupils, which gives no answer away."""

    @abstractmethod
    def start(self, player: Player, plan: Settings, seed: str) -> Work:
        """Deal a work. The same seed deals the same one."""

    @abstractmethod
    def size(self, work: Work) -> int:
        """How many questions it has."""

    @abstractmethod
    def marks(self, work: Work) -> Iterable[Mark]:
        """The answers given so far, in order."""
