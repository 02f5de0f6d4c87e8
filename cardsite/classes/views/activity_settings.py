"""Reading an activity's settings for a page."""

from typing import Any

from cardsite.activities import Activity, Settings
from cardsite.api.errors import InvalidFields
from cardsite.live_activities import LiveActivity
from cardsite.refusals import Refusal


def checked_settings(
    activity: Activity[Any] | LiveActivity, given: Settings
) -> Settings:
    """In their usual spelling. A refusal names the form's field."""
    reader = activity.serializer(data=given)
    if reader.is_valid():
        return dict(reader.data)
    name, faults = next(iter(InvalidFields(reader.errors).errors.items()))
    raise Refusal(faults[0], name)
