"""Rate limits by address, counted in the database so that workers agree."""

from dataclasses import dataclass
from datetime import UTC, datetime
from ipaddress import ip_address
from time import time

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest

from cardsite.players.models import RateLimitCounter
from cardsite.refusals import RateLimited


def client_address(request: HttpRequest) -> str:
    """The peer's address, or the one that the outermost proxy saw."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    hops = [*request.META.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
    try:
        return str(ip_address(hops[-1 - settings.PROXIES].strip()))
    except (IndexError, ValueError):
        return peer


@dataclass(frozen=True)
class RateLimit:
    """At most as many requests in each window as a setting says."""

    setting: str
    seconds: int
    message: str

    def enforce(self, request: HttpRequest) -> None:
        """Count this request, or refuse it if it is past the limit."""
        limit = getattr(settings, self.setting)
        window, elapsed = divmod(int(time()), self.seconds)
        if not self._count(client_address(request), window, limit):
            wait = self.seconds - elapsed
            reason = self.message.format(limit)
            raise RateLimited(f"{reason} Try again in {wait:,} seconds.", wait)

    @transaction.atomic
    def _count(self, address: str, window: int, limit: int) -> bool:
        key = f"{self.setting} {address} {window}"
        end = datetime.fromtimestamp((window + 1) * self.seconds, UTC)
        counters = RateLimitCounter.objects
        counter = RateLimitCounter(key, expires=end)
        counters.bulk_create([counter], ignore_conflicts=True)
        below_limit = counters.filter(key=key, used__lt=limit)
        return bool(below_limit.update(used=F("used") + 1))


NEW_PLAYERS = RateLimit(
    "NEW_PLAYERS_PER_HOUR",
    3600,
    "This address has reached its limit of {:,} new players an hour.",
)
UPLOADS = RateLimit(
    "UPLOADS_PER_HOUR",
    3600,
    "This address has reached its limit of {:,} uploads an hour.",
)
EQUITY_JOBS = RateLimit(
    "EQUITY_JOBS_PER_MINUTE",
    60,
    "This address has reached its limit of {:,} equity jobs a minute.",
)
RESET_EMAILS = RateLimit(
    "RESET_EMAILS_PER_HOUR",
    3600,
    "This address has reached its limit of {:,} reset emails an hour.",
)
