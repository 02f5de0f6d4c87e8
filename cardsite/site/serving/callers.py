"""How long a worker waits for a caller, and for how many at once."""

from asyncio import Transport
from collections.abc import Iterable
from functools import cache
from math import inf
from time import monotonic

from django.conf import settings

from cardsite.site.serving import network

SLOWEST_RATE = 2000  # Bytes a second.
MOST_CALLERS = 2000
MOST_HELD = 2**30  # Bytes of uploads and answers, in temporary files.
# A caller has a socket, a spool and perhaps one of Django's upload files.
FILES_PER_CALLER = 3

connected: set["Caller"] = set()


class Caller:
    """The far end of a connection, which is dropped at its deadline."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.held = 0  # The bytes that are spooled for it.
        self.start_clock()

    @property
    def is_gone(self) -> bool:
        return self._transport.is_closing()

    def start_clock(self) -> None:
        """It is the caller's turn to send or to read."""
        self.deadline: float = monotonic() + settings.STALL_SECONDS

    def stop_clock(self) -> None:
        """It is the server's turn, and the caller cannot be late."""
        self.deadline = inf

    def credit(self, size: int) -> None:
        """Put the deadline back by the time that `size` bytes have earned."""
        latest = monotonic() + settings.STALL_SECONDS
        self.deadline = min(self.deadline + size / SLOWEST_RATE, latest)

    def drop(self) -> None:
        connected.discard(self)
        self._transport.abort()


def welcome(transport: Transport) -> Caller:
    """A new caller, who at the limit replaces the one most behind."""
    connected.add(caller := Caller(transport))
    if len(connected) > _most_callers():
        _most_behind(connected).drop()
    return caller


async def drop_the_overdue() -> None:
    """Drop those past their deadline, and more while too much is held."""
    now = monotonic()
    for caller in [each for each in connected if each.deadline < now]:
        caller.drop()
    holders = {c for c in connected if c.held and c.deadline < inf}
    # One download may be of any size.
    while len(holders) > 1 and sum(c.held for c in holders) > MOST_HELD:
        holders.remove(caller := _most_behind(holders))
        caller.drop()


def _most_behind(callers: Iterable[Caller]) -> Caller:
    return min(callers, key=lambda caller: caller.deadline)


@cache
def _most_callers() -> int:
    files = network.allow_open_files(FILES_PER_CALLER * MOST_CALLERS)
    return files // FILES_PER_CALLER
