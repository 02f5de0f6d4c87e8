"""Runs each job once in each of its periods, across workers and nodes.

Every worker keeps time with APScheduler, which shares nothing between
processes. So a lock picks the worker, and a `JobRun` says whether the job is
due: after a night switched off, or a run that was killed, it still is.
"""

import logging
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.background import BackgroundScheduler
from django.db import Error, connection
from django.utils import timezone

from cardsite.refusals import Refusal
from cardsite.site.models import JobRun
from cardsite.site.services.database_file import follow_database_file
from cardsite.site.services.locks import try_lock

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
LONGEST_WAIT = timedelta(minutes=10)  # Also the wait after a failure.

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """Work for every period of the clock. A period of zero turns it off.

    A frequent job says when it `is_wanted`, so an idle site writes nothing.
    """

    name: str
    work: Callable[[], object]
    period: timedelta
    is_wanted: Callable[[], bool] = lambda: True

    def is_due(self, now: datetime) -> bool:
        began = now - (now - EPOCH) % self.period
        # A run in the far future was dated by a wrong clock.
        lately = (began, now + max(self.period, LONGEST_WAIT))
        runs = JobRun.objects.filter(name=self.name, started__range=lately)
        return not runs.exists()

    def run_if_due(self) -> None:
        if self.is_wanted() and (lock := try_lock(self.name)):
            with lock:
                if self.is_due(now := timezone.now()):
                    self.work()
                    JobRun(self.name, now).save()


def start_scheduler(jobs: list[Job]) -> BackgroundScheduler:
    """Look at each job now and from now on, on threads of this process."""
    scheduler = BackgroundScheduler(timezone=UTC)
    for job in jobs:
        if job.period > timedelta(0):
            scheduler.add_job(
                _attend,
                "interval",
                [job],
                seconds=min(job.period, LONGEST_WAIT).total_seconds(),
                next_run_time=timezone.now(),
                misfire_grace_time=None,  # Late is better than never.
            )
    scheduler.start()
    return scheduler


def _attend(job: Job) -> None:
    if connection.vendor == "sqlite" and not follow_database_file():
        return  # Connecting would put an empty database in its place.
    try:
        with closing(connection):
            job.run_if_due()
    except (Error, OSError, Refusal) as error:
        logger.error("The %s job failed, and will retry: %s", job.name, error)
