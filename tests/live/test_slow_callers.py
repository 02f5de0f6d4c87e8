"""One worker, and callers who stop sending or reading."""

import socket
from contextlib import ExitStack, suppress

import psutil
import pytest

from tests.live.conftest import site
from tests.live.nodes import eventually

HEAD = b"POST /register HTTP/1.1\r\nHost: localhost\r\n"
HALF_AN_UPLOAD = HEAD + b"Content-Length: 900000\r\n\r\n" + bytes(100_000)
TOKEN = {"Authorization": "Bearer token"}


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    variables = {
        "CARDSITE_STALL_SECONDS": "2",
        "CARDSITE_METRICS_TOKEN": "token",
    }
    with site(tmp_path_factory.mktemp("impatient"), **variables) as (node,):
        node.http.headers["Connection"] = "close"
        yield node


@pytest.fixture
def stall():
    """Opens a connection, sends some bytes and does no more."""
    with ExitStack() as stack:

        def stall(node, data):
            line = stack.enter_context(socket.socket())
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            line.settimeout(60)
            line.connect(("127.0.0.1", node.port))
            with suppress(ConnectionError):
                line.sendall(data)
            return line

        yield stall


def large_file(node):
    page = node.http.get("/api/docs").text
    return next(part for part in page.split('"') if "ui-bundle.js" in part)


def stalls(node):
    download = f"GET {large_file(node)} HTTP/1.1\r\nHost: localhost\r\n\r\n"
    return [b"", HEAD, HALF_AN_UPLOAD, download.encode()]


def held(node, lines):
    """How many of these connections the server has open."""
    ports = {line.getsockname()[1] for line in lines}
    theirs = [
        connection
        for process in node.processes()
        for connection in psutil.Process(process.pid).net_connections()
    ]
    return sum(bool(c.raddr) and c.raddr.port in ports for c in theirs)


def test_stalled_callers_hold_up_nobody(node, stall):
    lines = [stall(node, data) for data in stalls(node) * 8]
    eventually(lambda: held(node, lines) == 32)
    assert node.http.get("/ready").status_code == 200
    assert held(node, lines) == 32


def test_stalled_callers_are_dropped_in_silence(impatient, stall):
    lines = [stall(impatient, data) for data in stalls(impatient)]
    assert lines[-1].recv(12) == b"HTTP/1.1 200"
    eventually(lambda: not held(impatient, lines))
    assert impatient.http.get("/ready").status_code == 200
    assert impatient.log.read_text().endswith("Press Ctrl+C to stop.\n")


def test_a_long_download_arrives_whole(node):
    path = large_file(node)
    plain = node.http.get(path, headers={"Accept-Encoding": "identity"})
    assert len(plain.content) == int(plain.headers["Content-Length"]) > 10**6
    assert node.http.get(path).content == plain.content


def test_endless_headers_end_the_connection(node, stall):
    line = stall(node, HEAD + b"Padding: " + b"x" * 300_000)
    line.settimeout(20)  # Sooner than the deadline for silence.
    with suppress(ConnectionError):
        assert line.recv(1) == b""


def test_the_workers_counts_reach_the_metrics(impatient):
    impatient.http.get("/ping")
    report = impatient.http.get("/metrics", headers=TOKEN).text
    assert 'method="GET",route="/ping",status="200"} 1.0' in report
