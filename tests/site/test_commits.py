from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone
from filelock import Timeout

from cardsite import commits
from cardsite.commits import LONGEST_PAUSE, CommitQueue, giving_way
from cardsite.players.models import IdempotencyKey, RateLimitCounter
from cardsite.refusals import Refusal
from tests.live.nodes import eventually

pytestmark = pytest.mark.django_db(transaction=True)


def store(key, then=lambda: None):
    @transaction.atomic
    def change():
        RateLimitCounter.objects.create(key=key, expires=timezone.now())
        then()
        return key

    return change


def fail(error):
    def then():
        raise error

    return then


def together(follower):
    """The futures of a change, and of one that arrives during it."""
    queue, futures = CommitQueue(), []

    def run(change):
        with closing(connection):
            return queue.run(change)

    def be_joined():
        if not futures:
            futures.append(pool.submit(run, follower))
            eventually(lambda: queue.waiting)

    with ThreadPoolExecutor(2) as pool:
        leader = pool.submit(run, store("leader", be_joined))
        leader.exception()
    return leader, futures[0]


def stored():
    return set(RateLimitCounter.objects.values_list("key", flat=True))


def test_changes_that_meet_share_a_transaction():
    seen = []
    leader, follower = together(
        store("follower", lambda: seen.extend(connection.savepoint_ids))
    )
    assert (leader.result(), follower.result()) == ("leader", "follower")
    assert len(seen) == 1
    assert stored() == {"leader", "follower"}


def test_a_refusal_undoes_only_its_own_change():
    leader, follower = together(store("follower", fail(Refusal("No."))))
    assert leader.result() == "leader"
    assert isinstance(follower.exception(), Refusal)
    assert stored() == {"leader"}


def test_nobody_is_told_of_a_change_that_was_not_committed():
    both = together(store("follower", fail(OperationalError("Full."))))
    assert [type(each.exception()) for each in both] == [OperationalError] * 2
    assert stored() == set()


def test_a_broken_reference_at_the_commit_fails_only_its_owner():
    def refer_to_nobody():
        IdempotencyKey.objects.create(player_id="0" * 32, key="a")

    leader, follower = together(store("follower", refer_to_nobody))
    assert leader.result() == "leader"
    assert follower.exception()
    assert stored() == {"leader"}


def test_a_change_with_no_savepoint_cannot_undo_another_unseen():
    follower = transaction.atomic(savepoint=False)(fail(Refusal("No.")))
    leader, _ = together(follower)
    assert leader.exception()
    assert stored() == set()


def test_a_step_gives_way_briefly_and_never_with_the_lock(monkeypatch):
    clock, pauses = iter([0, 0.1, 0, 60, 0]), []
    fake = SimpleNamespace(monotonic=clock.__next__, sleep=pauses.append)
    monkeypatch.setattr(commits, "time", fake)
    with giving_way():
        pass
    with giving_way():
        pass
    with transaction.atomic(), giving_way():
        pass
    assert pauses == [0.1, LONGEST_PAUSE]


def test_other_workers_can_see_when_a_commit_is_under_way():
    def is_free():
        with suppress(Timeout), commits.baton().acquire(0):
            return True
        return False

    assert (CommitQueue().run(is_free), is_free()) == (False, True)


def test_a_worker_that_keeps_the_baton_stops_nobody():
    with commits.baton():
        CommitQueue().run(store("kept"))
    assert stored() == {"kept"}
