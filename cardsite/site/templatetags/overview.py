"""How the site is set up, for the admin's first page."""

from datetime import UTC, datetime
from typing import Any

from django import template
from django.conf import settings

from cardsite import __version__
from cardsite.site.services.backups import scheduled_backups

register = template.Library()


@register.simple_tag
def site_overview() -> dict[str, Any]:
    return {
        "version": __version__,
        "hidden_rooms": sorted(settings.HIDDEN_ROOMS),
        "sends_mail": settings.MAIL_CONFIGURED,
        "backs_up": bool(settings.BACKUP_PERIOD),
        "last_backup": _last_backup(),
    }


def _last_backup() -> datetime | None:
    if files := settings.BACKUP_PERIOD and scheduled_backups():
        return datetime.fromtimestamp(files[0].stat().st_mtime, UTC)
    return None
