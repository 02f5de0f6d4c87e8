"""Rate limits by address, counted in the database so that workers agree."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from ipaddress import ip_address
from time import time
from uuid import UUID

from django.conf import settings
from django.db import Error, transaction
from django.db.models import F
from django.http import HttpRequest
from django.middleware.csrf import get_token

from cardsite.players.models import RateLimitCounter
from cardsite.refusals import RateLimited

COUNTED = "cardsite.counted"  # In META, which DRF's request shares.


def client_address(request: HttpRequest) -> str:
    """The peer's address, or the one that the outermost proxy saw."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    hops = [*request.META.get("HTTP_X_FORWARDED_FOR", "").split(","), peer]
    try:
        return str(ip_address(hops[-1 - settings.PROXIES].strip()))
    except (IndexError, ValueError):
        return peer


def client_browser(request: HttpRequest) -> str:
    """A mark of one browser: a hash of its CSRF cookie."""
    get_token(request)  # It makes the cookie if there is none.
    return sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()[:16]


def client_player(request: HttpRequest) -> str:
    """A mark of the player, or of the browser of someone who is none."""
    return str(request.user.pk or client_browser(request))


@dataclass(frozen=True)
class RateLimit:
    """At most as many requests in each window as a setting says."""

    setting: str
    seconds: int
    message: str
    caller: Callable[[HttpRequest], str] = client_address

    @property
    def limit(self) -> int:
        return int(getattr(settings, self.setting))

    def enforce(self, request: HttpRequest, times: int = 1) -> None:
        """Count this request, or refuse it if it is past the limit."""
        window = int(time()) // self.seconds
        key = self._key(request, window)
        if not self._count(key, window, self.limit, times):
            raise self._refusal()
        request.META.setdefault(COUNTED, []).append(key)

    def check(self, request: HttpRequest) -> None:
        """Refuse a caller who has reached the limit, and count nothing."""
        key = self._key(request, int(time()) // self.seconds)
        counter = RateLimitCounter.objects.filter(key=key).first()
        if (counter.used if counter else 0) >= self.limit:
            raise self._refusal()

    def waive(self, request: HttpRequest, subject: UUID, seconds: int) -> None:
        """Note that, for a while, this caller may always ask for `subject`."""
        end = datetime.fromtimestamp(time() + seconds, UTC)
        RateLimitCounter.objects.update_or_create(
            key=self._waiver(request, subject), defaults={"expires": end}
        )

    def is_waived(self, request: HttpRequest, subject: UUID) -> bool:
        now = datetime.fromtimestamp(time(), UTC)
        waivers = RateLimitCounter.objects.filter(expires__gt=now)
        return waivers.filter(key=self._waiver(request, subject)).exists()

    def _key(self, request: HttpRequest, window: int) -> str:
        return f"{self.setting} {self.caller(request)} {window}"

    def _refusal(self) -> RateLimited:
        wait = self.seconds - int(time()) % self.seconds
        reason = self.message.format(self.limit)
        return RateLimited(f"{reason} Try again in {wait:,} seconds.", wait)

    def _waiver(self, request: HttpRequest, subject: UUID) -> str:
        return f"{self.setting} {self.caller(request)} {subject.hex}"

    @transaction.atomic
    def _count(self, key: str, window: int, limit: int, times: int) -> bool:
        end = datetime.fromtimestamp((window + 1) * self.seconds, UTC)
        counters = RateLimitCounter.objects
        counter = RateLimitCounter(key, expires=end)
        counters.bulk_create([counter], ignore_conflicts=True)
        below_limit = counters.filter(key=key, used__lte=limit - times)
        return bool(below_limit.update(used=F("used") + times))


def refund(request: HttpRequest) -> None:
    """Take back the counts of a request that the server was too busy for."""
    if keys := request.META.pop(COUNTED, None):
        counters = RateLimitCounter.objects.filter(key__in=keys, used__gt=0)
        with suppress(Error):  # The database itself may be the trouble.
            counters.update(used=F("used") - 1)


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
WRONG_CODES_BY_BROWSER = RateLimit(
    "WRONG_CODES_PER_BROWSER",
    300,
    "You have tried {:,} wrong codes.",
    client_player,
)
WRONG_CODES = RateLimit(
    "WRONG_CODES_PER_MINUTE",
    60,
    "This address has reached its limit of {:,} wrong codes a minute.",
)
