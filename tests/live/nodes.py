"""Real `cardsite serve` processes, on loopback."""

import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Barrier
from uuid import uuid4

import httpx
import psutil
import pytest

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
DETAILS = {"birthdate": "1990-01-01", "email": "me@example.com"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Node:
    def __init__(self, folder, workers=1, **variables):
        if os.name != "posix":
            pytest.skip("live sites are sent signals, and lose open files")
        self.folder, self.workers, self.port = folder, workers, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=30)
        self.log = folder / f"{self.port}.log"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "cardsite.settings",
            "CARDSITE_DATA_DIR": str(folder),
            "DATABASE_URL": "",
            **variables,
        }
        self.environment.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)

    def command(self):
        options = [f"--port={self.port}", f"--workers={self.workers}"]
        return [*MANAGE, "serve", *options]

    def start(self):
        with self.log.open("a") as log:
            self.process = psutil.Popen(
                self.command(), env=self.environment, stdout=log, stderr=log
            )
        return self

    def wait(self, path="/ready"):
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                self.http.get(path)
                return self
            time.sleep(0.02)
        raise AssertionError(self.log.read_text())

    def manage(self, *arguments):
        return subprocess.run(
            [*MANAGE, *map(str, arguments)],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def processes(self):
        return [self.process, *self.process.children(recursive=True)]

    def kill(self):
        if self.process.poll() is None:
            processes = self.processes()
            for process in processes:
                process.kill()
            self.process.wait()

    def register(self):
        """The headers of a new player."""
        details = {"username": uuid4().hex, **DETAILS}
        answer = self.http.post("/register", json=details)
        return {"playerid": answer.json()["playerID"]}


def eventually(condition):
    """Wait for a true result of `condition()`, and return it."""
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != "zombie"
    return False


def at_once(call, callers=32):
    """The results of call(0), call(1) and so on, all begun together."""
    gate = Barrier(callers)

    def caller(number):
        gate.wait(30)
        return call(number)

    with ThreadPoolExecutor(callers) as pool:
        return list(pool.map(caller, range(callers)))
