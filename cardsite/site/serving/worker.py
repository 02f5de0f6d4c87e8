"""What a worker process does before it serves."""

import signal
from multiprocessing import parent_process
from threading import Thread

from cardsite.site.serving.bridge import Bridge


def start_worker() -> Bridge:
    """Tie this process to its parent, load the site and start its jobs."""
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The parent decides.
    Thread(target=_stop_with_parent, daemon=True).start()
    from cardsite.wsgi import application

    # isort: split
    from cardsite.site.jobs import start_jobs  # It needs Django set up.

    start_jobs()
    return Bridge(application)


def _stop_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
