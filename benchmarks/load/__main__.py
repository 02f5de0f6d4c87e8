"""Loads real servers on loopback, and prints ratios from this one run.

pip install gunicorn; apt install wrk; python -m benchmarks.load
"""

import json
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tests.live.nodes import Node

PLAYERS, CONNECTIONS, SECONDS, REPEATS = 10_000, 64, 4, 3
WORKERS = min(os.cpu_count() or 1, 4)
REGULARS = 200  # They have the cards to battle for a whole run.
MOVE = '{"field": "size"}'
LONG_JOB = {"players": ["random", "random", "random"]}


class Baseline(Node):
    def command(self) -> list[str]:
        workers = 2 * WORKERS + 1  # As gunicorn's manual advises.
        options = [f"--bind=127.0.0.1:{self.port}", f"--workers={workers}"]
        application = "benchmarks.load.baseline:application"
        return [sys.executable, "-m", "gunicorn", *options, application]


def filled(folder: Path, scale: int) -> Node:
    folder.mkdir()
    node = Node(folder, WORKERS, CARDSITE_EQUITY_JOBS_PER_MINUTE="1000000")
    sizes = [PLAYERS * scale, REGULARS, 100 * scale, 100 * scale]
    fill = [sys.executable, "-m", "benchmarks.load.populate", *map(str, sizes)]
    subprocess.run(fill, env=node.environment, check=True)
    return node


def baseline_copy(node: Node) -> Node:
    copy = node.folder / "baseline.sqlite3"  # A copy is not in WAL mode.
    with closing(sqlite3.connect(node.folder / "cardsite.sqlite3")) as source:
        source.execute("VACUUM INTO ?", [str(copy)])
    return Baseline(node.folder, BASELINE_DATABASE=str(copy))


@contextmanager
def running(node: Node) -> Iterator[Node]:
    try:
        yield node.start().wait()
    finally:
        node.kill()


def load(node: Node, path: str, players: int, *body: str) -> Any:
    script = Path(__file__).with_name("requests.lua")
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}", "--timeout=10"]
    command = ["wrk", *options, f"-s{script}", node.url + path]
    output = subprocess.check_output([*command, "--", str(players), *body])
    return json.loads(output.splitlines()[-1])


def compare(ours: Node, theirs: Node, *job: Any) -> None:
    """Turn about, so that a slow moment on the machine hits both."""
    runs = [(load(ours, *job), load(theirs, *job)) for _ in range(REPEATS)]
    sides = list(zip(*runs, strict=True))
    rates = [median(run["rate"] for run in side) for side in sides]
    failed = [sum(run["failed"] for run in side) for side in sides]
    print(
        f"{job[0]}: {rates[0] / rates[1]:.2f} times the baseline "
        f"({rates[0]:.0f} v {rates[1]:.0f} a second; "
        f"failed {failed[0]} v {failed[1]})"
    )


def latency(node: Node, player: int, path: str, body: Any = None) -> float:
    method, headers = "POST" if body else "GET", {"playerid": str(player)}
    answer = node.http.request(method, path, json=body, headers=headers)
    return float(answer.raise_for_status().elapsed.total_seconds())


def compare_sizes(small: Node, large: Node) -> None:
    jobs = [
        ("/battle", json.loads(MOVE)),
        ("/api/v1/trumps/battles", None),
        ("/api/v1/trumps/leaderboard", None),
    ]
    for job in jobs:
        ratios = [
            latency(large, player, *job) / latency(small, player, *job)
            for player in range(REGULARS)
        ]
        print(f"{job[0]} at ten times the data: {median(ratios):.2f} times")


def turns_beside_equity(node: Node) -> None:
    end = time.monotonic() + 15

    def ask_for_equity() -> None:
        while time.monotonic() < end:
            node.http.post("/api/v1/poker/equity", json=LONG_JOB)

    with ThreadPoolExecutor(2 * WORKERS) as pool:
        jobs = [pool.submit(ask_for_equity) for _ in range(2 * WORKERS)]
        times = sorted(turns_until(end, node))
    for job in jobs:
        job.result()
    print(
        f"{len(times)} turns beside equity jobs: median "
        f"{median(times) * 1000:.0f} ms, "
        f"p99 {times[len(times) * 99 // 100] * 1000:.0f} ms"
    )


def turns_until(end: float, node: Node) -> Iterator[float]:
    for turn in range(20 * REGULARS):
        if time.monotonic() < end:
            yield latency(node, turn % REGULARS, "/battle", json.loads(MOVE))


def start_up(node: Node) -> None:
    began = time.monotonic()
    with running(node):
        print(f"Start to first answer: {time.monotonic() - began:.2f} s")
        time.sleep(2)
        largest = max(p.memory_info().rss for p in node.processes()[1:])
        print(f"An idle worker: {largest / 1e6:.0f} MB")


def main(folder: Path) -> None:
    small, large = filled(folder / "small", 1), filled(folder / "large", 10)
    start_up(small)
    with running(baseline_copy(small)) as theirs, running(small):
        with running(large):
            compare_sizes(small, large)
        compare(small, theirs, "/cards", PLAYERS)
        compare(small, theirs, "/next-card", PLAYERS)
        compare(small, theirs, "/battle", REGULARS, MOVE)
        turns_beside_equity(small)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
