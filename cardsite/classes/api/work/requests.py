"""What the routes for set work read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, time
from typing import Any

from django.forms.utils import from_current_timezone
from django.utils import timezone
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cardsite.activities import Activity, Settings
from cardsite.api.errors import InvalidFields
from cardsite.api.unknown_fields import refuse_unknown_within
from cardsite.classes.activities import ACTIVITIES
from cardsite.classes.models.work import MOST_ATTEMPTS, TITLE_LENGTH
from cardsite.live_activities import LiveActivity
from cardsite.refusals import Refusal

END_OF_DAY = time(23, 59)


@extend_schema_field({"type": "string", "example": "2027-01-08T15:30"})
class DueField(serializers.DateTimeField):
    """A time with no offset is the teacher's. A date is its last minute."""

    def enforce_timezone(self, value: datetime) -> datetime:
        # Unlike DRF, Django refuses a time that the clocks repeat or skip.
        with timezone.override(self.context["request"].user.time_zone):
            return super().enforce_timezone(from_current_timezone(value))

    def to_internal_value(self, value: Any) -> datetime:
        with suppress(TypeError, ValueError):
            value = datetime.combine(date.fromisoformat(value), END_OF_DAY)
        return super().to_internal_value(value)


class AssignmentChangeSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(max_length=TITLE_LENGTH, required=False)
    settings = serializers.DictField(
        required=False, help_text="The activity's own: see the guide."
    )
    same_cards = serializers.BooleanField(
        required=False,
        help_text="True, the default, deals every pupil the same cards.",
    )
    due = DueField(
        required=False,
        allow_null=True,
        help_text="ISO 8601. No attempt starts after it. With no offset it "
        "is in your `time_zone`, and a date alone means 23:59.",
    )
    attempts = serializers.IntegerField(
        source="attempts_allowed",
        min_value=1,
        max_value=MOST_ATTEMPTS,
        required=False,
        help_text="How many each pupil may make. The default is 1.",
    )


class NewAssignmentSerializer(AssignmentChangeSerializer):
    title = serializers.CharField(max_length=TITLE_LENGTH)
    activity = serializers.CharField(
        help_text=f"One of {', '.join(ACTIVITIES)}, unless its room is hidden."
    )


class AttemptsQuerySerializer(serializers.Serializer[Any]):
    pupil = serializers.UUIDField(
        required=False, help_text="Only this pupil's attempts."
    )


def read_settings(
    activity: Activity[Any] | LiveActivity, given: Settings
) -> Settings:
    """An activity's settings, checked and in their usual spelling."""
    reader = activity.serializer(data=given)
    refuse_unknown_within("settings", given, reader)
    if not reader.is_valid():
        raise _among_settings(reader.errors)
    return dict(reader.data)


@contextmanager
def naming_settings(activity: Activity[Any]) -> Iterator[None]:
    """List a refusal of one of the settings under its path."""
    try:
        yield
    except Refusal as refusal:
        if refusal.field in activity.serializer().fields:
            refusal.field = f"settings.{refusal.field}"
        raise


def _among_settings(errors: dict[str, Any]) -> InvalidFields:
    return InvalidFields({f"settings.{k}": v for k, v in errors.items()})
