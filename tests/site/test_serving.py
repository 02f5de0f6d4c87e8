"""The parts of `serve`, without its processes. tests/live has those."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from queue import SimpleQueue
from threading import Event, Semaphore
from unittest.mock import Mock

import pytest
from django.db import connection

from cardsite import admission, wsgi
from cardsite.site.serving import callers, network, watchdog
from cardsite.site.serving.bridge import Bridge
from cardsite.site.serving.environ import environ_of
from cardsite.site.serving.threads import LIGHT_THREADS, Pool

SCOPE = {
    "method": "GET",
    "raw_path": b"/",
    "query_string": b"",
    "http_version": "1.1",
    "server": ("127.0.0.1", 80),
    "client": ("127.0.0.1", 1),
    "headers": [],
}


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Mock(return_value=0)
    monkeypatch.setattr(callers, "monotonic", clock)
    monkeypatch.setattr(callers, "connected", set())
    monkeypatch.setattr(callers, "_most_callers", lambda: 3)
    return clock


def run(coroutine):
    """On a thread, since Playwright may have a loop running on this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result(60)


def new_caller():
    return callers.welcome(Mock(is_closing=lambda: False))


@pytest.mark.parametrize(("rate", "is_kept"), [(2000, True), (500, False)])
def test_a_slow_upload_lasts_but_a_trickle_does_not(clock, rate, is_kept):
    caller = new_caller()
    for clock.return_value in range(0, 600, 10):
        run(callers.drop_the_overdue())
        caller.credit(10 * rate)
    assert (caller in callers.connected) == is_kept


def test_a_fast_start_buys_no_long_silence(clock):
    new_caller().credit(10**6)
    clock.return_value = 31
    run(callers.drop_the_overdue())
    assert not callers.connected


def test_at_the_limit_the_caller_most_behind_makes_room(clock):
    served = new_caller()
    served.stop_clock()
    others = [new_caller() for clock.return_value in range(3)]
    assert callers.connected == {served, *others[1:]}


def test_spools_are_bounded_but_one_may_be_of_any_size(clock):
    holders = [new_caller() for clock.return_value in range(3)]
    for caller in holders:
        caller.held = 2 * callers.MOST_HELD
    run(callers.drop_the_overdue())
    assert callers.connected == {holders[-1]}


def test_repeated_headers_are_joined_and_look_alikes_dropped():
    headers = [
        (b"x-forwarded-for", b"192.0.2.1"),
        (b"x-forwarded-for", b"192.0.2.2"),
        (b"x_forwarded_for", b"192.0.2.3"),
        (b"cookie", b"a=1"),
        (b"cookie", b"b=2"),
    ]
    environ = environ_of(SCOPE | {"headers": headers})
    assert environ["HTTP_X_FORWARDED_FOR"] == "192.0.2.1,192.0.2.2"
    assert environ["HTTP_COOKIE"] == "a=1; b=2"


def test_light_work_goes_on_while_heavy_work_runs_and_waits():
    pool, go_on, light, done = Pool(), Event(), Event(), Semaphore(0)

    def heavy_job():
        with admission.heavy_work():
            go_on.wait(60)
        done.release()

    for _ in range(3 * LIGHT_THREADS):
        pool.jobs.put(heavy_job)
    pool.jobs.put(light.set)
    assert light.wait(30)
    go_on.set()
    assert all(done.acquire(timeout=30) for _ in range(3 * LIGHT_THREADS))


def test_a_thread_waits_without_its_connection(transactional_db):
    seen = SimpleQueue()

    def job():
        connection.ensure_connection()
        with admission.heavy_work():
            seen.put(connection.connection)

    Pool().jobs.put(job)
    assert seen.get(timeout=30) is None


def stream(pieces, on_piece=lambda: None, version="1.1"):
    """The messages sent for an answer, and whether its caller was kept."""
    caller, sent = new_caller(), []

    def application(environ, start_response):
        start_response("200 OK", [])
        return pieces

    async def send(message):
        sent.append(message)
        if message.get("body"):
            on_piece()

    async def receive():
        return {"type": "http.disconnect"}

    scope = SCOPE | {"state": {"caller": caller}, "http_version": version}
    run(Bridge(application)(scope, receive, send))
    return sent, caller in callers.connected


def test_a_piece_is_sent_before_the_next_is_made():
    was_sent = Event()

    def progress():
        yield b"half"
        yield b"all" if was_sent.wait(30) else b"late"

    sent, _ = stream(progress(), was_sent.set)
    assert [message["body"] for message in sent[1:]] == [b"half", b"all", b""]


def test_an_answer_is_finished_while_its_reader_stalls():
    is_finished, waits = Event(), []

    def export():
        yield from [bytes(10_000)] * 100
        is_finished.set()

    sent, _ = stream(export(), lambda: waits.append(is_finished.wait(30)))
    assert all(waits)
    assert sum(len(message["body"]) for message in sent[1:]) == 10**6


def test_an_answer_that_fails_halfway_is_broken_off():
    def export():
        yield b"half"
        raise RuntimeError

    sent, is_kept = stream(export())
    assert all(message["more_body"] for message in sent[1:])
    assert not is_kept


@pytest.mark.parametrize("kind", [list, iter])
def test_an_answer_in_http_1_0_has_a_length_instead_of_chunks(kind):
    (head, *rest), _ = stream(kind([b"a", b"bc"]), version="1.0")
    assert head["headers"] == [(b"content-length", b"3")]
    assert b"".join(message["body"] for message in rest) == b"abc"


def test_a_body_does_not_wait_for_its_head_to_be_acknowledged():
    with (
        network.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_worker_is_left_to_end_only_while_its_pool_is_stuck(monkeypatch):
    def is_reprieved():
        monkeypatch.setattr(watchdog, "faulthandler", timer := Mock())
        watchdog.start_watchdog(pool)
        return timer.dump_traceback_later.called

    monkeypatch.setattr(watchdog, "get_running_loop", Mock())
    pool, begun, freed = Pool(), Semaphore(0), Event()
    assert is_reprieved()
    for _ in range(LIGHT_THREADS + 1):
        pool.jobs.put(lambda: (begun.release(), freed.wait(30)))
    assert all(begun.acquire(timeout=30) for _ in range(LIGHT_THREADS))
    assert [is_reprieved(), is_reprieved()] == [True, False]
    freed.set()
    assert begun.acquire(timeout=30)
    assert is_reprieved()


@pytest.mark.parametrize("size", [3, 200_000, 2**21])
def test_another_servers_chunked_body_is_read_just_past_its_limit(size):
    environ = {"PATH_INFO": "/register", "wsgi.input": BytesIO(b"x" * size)}
    wsgi._measure_body(environ)
    length = min(size, 2**20 + 2**16)
    assert environ["CONTENT_LENGTH"] == str(length)
    assert environ["wsgi.input"].read() == b"x" * length
