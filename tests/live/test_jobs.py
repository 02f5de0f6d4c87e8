import pytest

from tests.live.databases import POSTGRES
from tests.live.nodes import eventually

pytestmark = pytest.mark.sweep

RUNS = "print(*JobRun.objects.order_by('name'))"


def test_two_nodes_do_the_housekeeping_once(nodes):
    jobs = ["prune"] if POSTGRES else ["backup", "prune"]
    eventually(
        lambda: (
            {*jobs} <= {*nodes[0].manage("shell", "-c", RUNS).stdout.split()}
        )
    )
    backups = list(nodes[0].folder.glob("backups/*-scheduled.sqlite3"))
    days = {backup.stat().st_mtime // 86400 for backup in backups}
    assert len(backups) == len(days)
    assert bool(backups) != bool(POSTGRES)
