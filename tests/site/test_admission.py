import gc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.http import StreamingHttpResponse
from django.urls import reverse_lazy

from cardsite import admission
from cardsite.admission import Turns, around_wait, heavy, heavy_work
from cardsite.players.models import RateLimitCounter
from cardsite.refusals import Unavailable
from trumps.rules.shipped import shipped_id


@pytest.fixture(autouse=True)
def one_turn(monkeypatch):
    monkeypatch.setattr(admission, "turns", Turns(running=1, waiting=0))


@heavy
def job():
    return "done"


@heavy
def download():
    return StreamingHttpResponse(iter([b"a", b"b"]))


def elsewhere(function):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function).result()


def is_free():
    try:
        return elsewhere(job) == "done"
    except Unavailable:
        return False


def test_work_past_the_queue_is_refused_with_a_time_to_retry():
    with heavy_work(), pytest.raises(Unavailable) as refused:
        elsewhere(job)
    assert refused.value.headers == {"Retry-After": "2"}
    assert is_free()


def test_work_in_the_queue_runs_when_the_turn_ends(monkeypatch):
    monkeypatch.setattr(admission, "turns", Turns(running=1, waiting=1))
    end_turn = admission.turns.take()

    @contextmanager
    def end_the_other_turn():
        end_turn()
        yield

    def wait():
        around_wait.set(end_the_other_turn)
        return job()

    assert elsewhere(wait) == "done"


def test_a_wait_has_an_end_and_gives_its_place_back(monkeypatch):
    monkeypatch.setattr(admission, "turns", Turns(1, waiting=1, seconds=0.01))
    with heavy_work():
        assert [is_free() for _ in range(3)] == [False] * 3
    assert is_free()


def test_a_transaction_never_waits(monkeypatch, db):
    monkeypatch.setattr(admission, "turns", Turns(0, waiting=1, seconds=None))
    with transaction.atomic(), pytest.raises(Unavailable):
        job()


def test_heavy_work_inside_heavy_work_shares_its_turn():
    with heavy_work():
        assert job() == "done"
        assert not is_free()


def test_a_failure_ends_the_turn():
    with pytest.raises(ZeroDivisionError):
        heavy(lambda: 1 / 0)()
    assert is_free()


def test_a_streamed_answer_is_heavy_until_it_is_closed(db):
    response = download()
    assert not is_free()
    response.close()
    assert is_free()


def test_a_streamed_answer_that_is_dropped_ends_its_turn():
    download()
    gc.collect()
    assert is_free()


@pytest.mark.parametrize(
    "path",
    [
        "/api/v1/trumps/packs",
        "/api/v1/trumps/packs/preview",
        "/api/v1/stacks",
        reverse_lazy("packs:upload"),
        reverse_lazy("guess:add_stack"),
    ],
)
def test_an_upload_is_heavy_and_a_refused_one_is_not_counted(api, busy, path):
    body = {"name": "Mine", "file": SimpleUploadedFile("a.csv", b"AS")}
    answer = api.post(path, body, format="multipart")
    assert (answer.status_code, answer["Retry-After"]) == (503, "2")
    assert not RateLimitCounter.objects.filter(used__gt=0).exists()


@pytest.mark.parametrize(
    "route", ["me/export", f"trumps/packs/{shipped_id('heroes')}/export"]
)
def test_an_export_is_heavy(api, busy, route):
    assert api.get(f"/api/v1/{route}").status_code == 503
