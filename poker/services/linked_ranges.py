"""Short keys that stand for long ranges in a page's address."""

import re
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils import timezone

from poker.models.ranges import KEY_LENGTH, LinkedRange

KEY = re.compile(rf"~[0-9a-f]{{{KEY_LENGTH - 1}}}")
KEPT_FOR = timedelta(days=400)  # A year, and the month between notes of use.
NOTED_EVERY = timedelta(days=30)


def key_for(text: str, admit: Callable[[], None]) -> str:
    """The key of a text. `admit` may refuse one that is not stored yet."""
    key = f"~{sha256(text.encode()).hexdigest()}"[:KEY_LENGTH]
    if text_for(key) == key:
        admit()
        row = LinkedRange(key, text)
        LinkedRange.objects.bulk_create([row], ignore_conflicts=True)
    return key


def text_for(given: str) -> str:
    """The range that a stored key stands for. Other text stands for itself."""
    rows = LinkedRange.objects.filter(key=given)
    if not KEY.fullmatch(given) or not (row := rows.first()):
        return given
    if row.last_used < timezone.now() - NOTED_EVERY:
        rows.update(last_used=timezone.now())
    return row.text


def forgotten_ranges() -> QuerySet[LinkedRange]:
    cutoff = timezone.now() - KEPT_FOR
    return LinkedRange.objects.filter(last_used__lt=cutoff)
