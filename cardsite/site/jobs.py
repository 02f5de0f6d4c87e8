"""The work that `serve` does by the clock. A new job is a line of JOBS."""

from datetime import timedelta

from django.conf import settings

from cardsite.classes.services.live import running
from cardsite.site.services import backups
from cardsite.site.services.pruning import prune
from cardsite.site.services.scheduler import Job, start_scheduler
from cardsite.site.services.secret_key import follow_stored_key
from trumps.services.matches.moves import play_out_abandoned
from trumps.services.tournaments import progress

JOBS = [
    Job(backups.JOB_NAME, backups.back_up_on_schedule, settings.BACKUP_PERIOD),
    Job("prune", prune, settings.PRUNE_PERIOD),
    Job("abandoned-matches", play_out_abandoned, timedelta(hours=1)),
    Job(
        "tournaments", progress.advance_all, progress.PERIOD, progress.any_due
    ),
    Job(
        "abandoned-quizzes",
        running.finish_abandoned,
        timedelta(minutes=10),
        running.any_abandoned,
    ),
]


def start_jobs() -> None:
    """Call this in each worker, since threads do not survive a fork."""
    scheduler = start_scheduler(JOBS)
    # This one is for every worker, since each has its own settings.
    scheduler.add_job(follow_stored_key, "interval", seconds=1)
