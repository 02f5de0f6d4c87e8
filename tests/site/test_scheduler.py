from datetime import UTC, datetime, timedelta
from threading import Event, Semaphore

import pytest
from django.utils import timezone

from cardsite.site.models import JobRun
from cardsite.site.services.scheduler import Job, start_scheduler

DAY = timedelta(days=1)
MOMENT = timedelta(milliseconds=20)
MORNING = datetime(2027, 3, 2, 8, tzinfo=UTC)


@pytest.fixture
def schedule(transactional_db):
    """Starts jobs, as one more worker would."""
    started = []
    yield lambda *jobs: started.append(start_scheduler(jobs)) or started[-1]
    for scheduler in started:
        scheduler.shutdown()


@pytest.mark.parametrize(
    ("hours_ago", "due"),
    [(0, False), (7, False), (9, True), (72, True), (-1, False), (-99, True)],
)
def test_a_daily_job_is_due_unless_it_ran_today(db, hours_ago, due):
    JobRun("daily", MORNING - timedelta(hours=hours_ago)).save()
    assert Job("daily", list, DAY).is_due(MORNING) == due


def test_a_job_that_ran_does_not_run_again(db, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: MORNING)
    runs = []
    job = Job("daily", lambda: runs.append(1), DAY)
    job.run_if_due()
    job.run_if_due()
    assert runs == [1]


def test_a_job_does_not_run_beside_itself(schedule):
    began, may_end, runs = Event(), Event(), []
    schedule(Job("slow", lambda: (began.set(), may_end.wait(60)), DAY))
    assert began.wait(60)
    Job("slow", lambda: runs.append(1), DAY).run_if_due()
    may_end.set()
    assert runs == []


def test_a_frequent_job_goes_on_beside_a_slow_one(schedule):
    may_end, runs = Event(), Semaphore(0)
    schedule(Job("slow", may_end.wait, DAY), Job("tick", runs.release, MOMENT))
    ran = all(runs.acquire(timeout=60) for _ in range(3))
    may_end.set()
    assert ran


def test_a_failed_job_is_reported_and_stays_due(schedule, caplog):
    runs = Semaphore(0)

    def fail():
        runs.release()
        raise OSError("No space left")

    schedule(Job("doomed", fail, MOMENT))
    assert all(runs.acquire(timeout=60) for _ in range(2))
    assert "The doomed job failed" in caplog.text
    assert not JobRun.objects.exists()


def test_a_period_of_zero_turns_a_job_off(schedule):
    assert schedule(Job("off", list, timedelta(0))).get_jobs() == []
