from datetime import date, datetime, time

from django import template
from django.contrib.humanize.templatetags.humanize import naturalday
from django.utils import timezone

register = template.Library()


@register.filter
def own_day(day: date, form: str = "j M") -> str | None:
    """“today” or “tomorrow” for the player. Given a bare date, `naturalday`
    would go by the server's clock."""
    noon = datetime.combine(day, time(12), timezone.get_current_timezone())
    return naturalday(noon, form)
