"""Limits per address, counted in the database so that all workers agree."""

from dataclasses import dataclass
from datetime import UTC, datetime
from ipaddress import ip_address
from time import time

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest

from cardsite.players.models import Usage
from cardsite.refusals import TooMany


def client_address(request: HttpRequest) -> str:
    """The peer's address, or the one that the outermost proxy saw."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    hops = [*request.META.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
    try:
        return str(ip_address(hops[-1 - settings.PROXIES].strip()))
    except (IndexError, ValueError):
        return peer


@dataclass(frozen=True)
class Allowance:
    what: str
    setting: str
    seconds: int

    def spend(self, request: HttpRequest) -> None:
        limit = getattr(settings, self.setting)
        window, elapsed = divmod(int(time()), self.seconds)
        if not self._count(client_address(request), window, limit):
            wait = self.seconds - elapsed
            raise TooMany(
                f"This address has reached its limit of {limit:,} "
                f"{self.what}. Try again in {wait:,} seconds.",
                retry_after=wait,
            )

    @transaction.atomic
    def _count(self, address: str, window: int, limit: int) -> bool:
        end = datetime.fromtimestamp((window + 1) * self.seconds, UTC)
        usage = Usage(f"{self.setting} {address} {window}", expires=end)
        Usage.objects.bulk_create([usage], ignore_conflicts=True)
        below_limit = Usage.objects.filter(key=usage.key, used__lt=limit)
        return bool(below_limit.update(used=F("used") + 1))


NEW_PLAYERS = Allowance("new players an hour", "NEW_PLAYERS_PER_HOUR", 3600)
UPLOADS = Allowance("uploads an hour", "UPLOADS_PER_HOUR", 3600)
EQUITY_JOBS = Allowance("equity jobs a minute", "EQUITY_JOBS_PER_MINUTE", 60)
RESET_EMAILS = Allowance("reset emails an hour", "RESET_EMAILS_PER_HOUR", 3600)
