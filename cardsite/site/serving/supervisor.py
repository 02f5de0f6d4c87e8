"""The parent process, which starts the workers and stops them."""

import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from django.conf import settings
from uvicorn import Config
from uvicorn.supervisors import Multiprocess

from cardsite.site.serving import callers
from cardsite.site.serving.connection import Connection
from cardsite.site.serving.watchdog import FROZEN_SECONDS

GRACE_SECONDS = 10


class Supervisor(Multiprocess):
    def __init__(self, config: Config, listener: socket.socket) -> None:
        hang_up = getattr(signal, "SIGHUP", None)  # Windows has none.
        self.under_nohup = (
            hang_up is not None and signal.getsignal(hang_up) == signal.SIG_IGN
        )
        super().__init__(config, [listener])

    def handle_hup(self) -> None:
        """The terminal has closed. uvicorn would restart the workers."""
        if not self.under_nohup:
            self.should_exit.set()

    def terminate_all(self) -> None:
        # Otherwise new callers would queue for workers that are leaving.
        self.sockets[0].close()
        super().terminate_all()


def serve(listener: socket.socket, workers: int) -> None:
    """Serve until a signal says to stop."""
    # Otherwise glibc keeps each thread's peak of memory apart from the rest.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    with _shared_metrics():
        Supervisor(_config(workers), listener).run()


@contextmanager
def _shared_metrics() -> Iterator[None]:
    """Give the workers an empty folder to keep their counts in."""
    if not settings.METRICS_TOKEN:
        yield
        return
    with TemporaryDirectory(prefix="cardsite-metrics-") as name:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = name
        yield


def _config(workers: int) -> Config:
    return Config(
        "cardsite.site.serving.worker:start_worker",
        factory=True,
        interface="asgi3",
        workers=workers,
        http=Connection,
        ws="none",
        lifespan="off",
        proxy_headers=False,  # CARDSITE_PROXIES says whom to believe.
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
        callback_notify=callers.drop_the_overdue,
        timeout_notify=0,  # As often as uvicorn will: once a second.
        timeout_keep_alive=settings.STALL_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=FROZEN_SECONDS,
    )
