"""What the projector's page and a phone's share."""

import json
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.template.loader import render_to_string
from django.urls import reverse

from cardsite.classes.activities import LIVE_ACTIVITIES
from cardsite.classes.services.live.pulse import pulse_token
from cardsite.classes.services.live.screens import Screen


def pulse_url(class_id: UUID) -> str:
    return reverse("classes:pulse", args=[pulse_token(class_id)])


def screen_context(screen: Screen) -> dict[str, Any]:
    quiz = screen.quiz
    context: dict[str, Any] = {"screen": screen, "quiz": quiz}
    if question := quiz.question:
        stored = json.dumps(question["stored"])
        context["table"] = _table(quiz.activity, stored, screen.is_revealed)
    return context | {"pulse_url": pulse_url(quiz.school_class_id)}


@lru_cache(maxsize=64)
def _table(activity: str, stored: str, revealed: bool) -> str:
    """A whole class asks for the same cards at once."""
    kind = LIVE_ACTIVITIES[activity]
    context = kind.table_context(json.loads(stored), revealed)
    return render_to_string(kind.table_template, context)
