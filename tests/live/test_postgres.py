"""A worker's connections to PostgreSQL, seen through a relay."""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

import httpx
import pytest

from cardsite.site.serving.threads import HEAVY_THREADS, LIGHT_THREADS
from tests.live.databases import POSTGRES, empty_database
from tests.live.nodes import Node, at_once, eventually

pytestmark = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


class Relay(ThreadingTCPServer):
    """Passes bytes on while `is_flowing`, as a server that can freeze."""

    daemon_threads, request_queue_size = True, 128

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), Pipe)
        self.target, self.lines = (url.host, url.port or 5432), set()
        self.url = url.copy_with(host="127.0.0.1", port=self.server_address[1])
        self.is_flowing = Event()
        self.is_flowing.set()


class Pipe(BaseRequestHandler):
    def handle(self):
        self.server.lines.add(self)
        with (
            suppress(OSError),
            socket.create_connection(self.server.target) as far,
        ):
            self.pass_on({self.request: far, far: self.request})
        self.server.lines.remove(self)

    def pass_on(self, other_end):
        while True:
            for end in select.select(other_end, [], [])[0]:
                self.server.is_flowing.wait()
                if not (data := end.recv(2**16)):
                    return
                other_end[end].sendall(data)


@pytest.fixture(scope="module")
def relay():
    with empty_database() as url, Relay(httpx.URL(url)) as relay:
        Thread(target=relay.serve_forever, daemon=True).start()
        yield relay
        relay.is_flowing.set()
        relay.shutdown()


@pytest.fixture(scope="module")
def relayed(relay, tmp_path_factory):
    folder = tmp_path_factory.mktemp("relayed")
    node = Node(folder, DATABASE_URL=str(relay.url), CARDSITE_PRUNE_HOURS="0")
    yield node.start().wait()
    node.kill()


def test_heavy_work_leaves_no_connection_behind(relay, relayed):
    player = relayed.register()

    def export(_):
        answer = relayed.http.get("/api/v1/me/export", headers=player)
        return answer.status_code

    assert 200 in at_once(export, 3 * (LIGHT_THREADS + HEAVY_THREADS))
    eventually(lambda: len(relay.lines) <= LIGHT_THREADS)


def test_a_frozen_server_is_a_503_with_a_line_in_the_log(relay, relayed):
    player = relayed.register()

    def battle(_=None):
        move = {"field": "size"}
        return relayed.http.post("/battle", json=move, headers=player)

    relay.is_flowing.clear()
    answers = at_once(battle, 32)
    relay.is_flowing.set()

    assert {answer.status_code for answer in answers} == {503}
    eventually(lambda: battle().is_success)
    log = relayed.log.read_text()
    assert "503 /battle: The database says: " in log
    assert "Traceback" not in log
