"""Requests a second on the classic routes, under wrk."""

import json
import subprocess
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.load.sites import PLAYERS, REGULARS
from tests.live.nodes import Node

CONNECTIONS, SECONDS, REPEATS = 64, 2, 3
MOVE = {"field": "size"}
SCRIPT = Path(__file__).with_name("requests.lua")
# What requests.lua is given: how many players to draw from, and any body.
ROUTES = {
    "/cards": [str(PLAYERS)],
    "/next-card": [str(PLAYERS)],
    "/battle": [str(REGULARS), json.dumps(MOVE)],
}


class Run(NamedTuple):
    rate: float
    cpu_ms: float  # The server's, for each success.
    failed: int


def compare(servers: dict[str, Node]) -> None:
    """Print a table of the first server against each of the others."""
    print("| Route | Server | A second | Cardsite's ratio | CPU | Failed |")
    print("| --- " * 6 + "|")
    for node in servers.values():
        _load(node, "/cards", seconds=1)  # Every worker has then loaded.
    for path in ROUTES:
        runs = _turn_about(list(servers.values()), path)
        for name, run in zip(servers, runs, strict=True):
            print(
                f"| `{path}` | {name} | {run.rate:,.0f} "
                f"| {runs[0].rate / run.rate:.2f} | {run.cpu_ms:.2f} ms "
                f"| {run.failed} |"
            )


def _turn_about(nodes: list[Node], path: str) -> list[Run]:
    """Each node's median, in turns so that a slow moment hits them all."""
    rounds = [[_load(node, path) for node in nodes] for _ in range(REPEATS)]
    return [
        Run(
            median(run.rate for run in runs),
            median(run.cpu_ms for run in runs),
            sum(run.failed for run in runs),
        )
        for runs in zip(*rounds, strict=True)
    ]


def _load(node: Node, path: str, seconds: int = SECONDS) -> Run:
    options = ["-t1", f"-c{CONNECTIONS}", f"-d{seconds}", "--timeout=10"]
    wrk = ["wrk", *options, f"-s{SCRIPT}", node.url + path]
    before = _cpu_seconds(node)
    output = subprocess.check_output([*wrk, "--", *ROUTES[path]])
    spent = _cpu_seconds(node) - before
    node.http.get("/ping")  # It waits behind whatever wrk left queued.
    result = json.loads(output.splitlines()[-1])
    successes = max(result["rate"] * seconds, 1)
    return Run(result["rate"], 1000 * spent / successes, result["failed"])


def _cpu_seconds(node: Node) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in node.processes())
