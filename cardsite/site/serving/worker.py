"""What a worker process does before it serves."""

import gc
import signal
from importlib import import_module
from multiprocessing import parent_process
from threading import Thread

from django.conf import settings
from django.core.cache import close_caches
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries

from cardsite.site.serving.bridge import Bridge
from cardsite.site.serving.watchdog import start_watchdog


def start_worker() -> Bridge:
    """Tie this process to its parent, load the site and start its jobs."""
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The parent decides.
    Thread(target=_stop_with_parent, daemon=True).start()
    from cardsite.wsgi import application

    # isort: split
    from cardsite.site.jobs import start_jobs  # It needs Django set up.

    import_module(settings.ROOT_URLCONF)  # Or the first caller would wait.
    start_jobs()
    _spare_each_request()
    bridge = Bridge(application)
    start_watchdog(bridge.pool)
    return bridge


def _spare_each_request() -> None:
    """Drop the chores that Django and Python would repeat for nothing."""
    request_started.disconnect(close_old_connections)  # Also run at the end.
    request_finished.disconnect(close_caches)  # The site has no cache.
    if not settings.DEBUG:
        request_started.disconnect(reset_queries)
    gc.freeze()  # A full collection need not walk the modules.


def _stop_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
