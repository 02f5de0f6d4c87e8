"""How long one player waits: beside others' work, and with more data."""

import socket
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from statistics import median
from typing import Any

from benchmarks.load.rates import MOVE
from benchmarks.load.sites import REGULARS
from benchmarks.pack_import import as_workbook, make_rows
from tests.live.nodes import Node

TIMED_PLAYERS = 50
STALLED_UPLOADS = 16
EQUITY_CALLERS, EQUITY_SECONDS = 4, 8
LONG_JOB = {"players": ["random", "random", "random"]}
HALF_AN_UPLOAD = (
    b"POST /api/v1/trumps/packs HTTP/1.1\r\nHost: localhost\r\nplayerid: 0\r\n"
    b"Content-Type: multipart/form-data; boundary=x\r\n"
    b"Content-Length: 4000000\r\n\r\n--x\r\n" + bytes(2_000_000)
)


def compare_sizes(small: Node, large: Node) -> None:
    jobs = [
        ("/battle", MOVE),
        ("/api/v1/trumps/battles", None),
        ("/api/v1/trumps/leaderboard", None),
    ]
    for job in jobs:
        ratio = median(
            _delay(large, player, *job) / _delay(small, player, *job)
            for player in [*range(TIMED_PLAYERS)] * 3
        )
        print(f"| `{job[0]}` at ten times the data | {ratio:.2f} times |")


def beside_uploads(node: Node) -> None:
    workbook = as_workbook(make_rows(2000, 199))

    def upload() -> list[int]:
        answer = node.http.post(
            "/api/v1/trumps/packs",
            files={"file": ("largest.xlsx", workbook)},
            headers={"playerid": "0"},
            timeout=300,
        )
        return [answer.status_code]

    with _stalled_uploads(node):
        result = _delays_beside([upload] * 2, node, "/next-card")
    print(
        f"| `/next-card` on one worker, with {STALLED_UPLOADS} uploads "
        f"stalled and two of the largest workbooks importing | {result} |"
    )


def beside_equity(node: Node) -> None:
    # A worker loads NumPy for its first job, and only then.
    node.http.post("/api/v1/poker/equity", json={"players": ["AA", "KK"]})
    end = time.monotonic() + EQUITY_SECONDS

    def ask() -> list[int]:
        statuses = []
        while time.monotonic() < end:
            answer = node.http.post("/api/v1/poker/equity", json=LONG_JOB)
            statuses.append(answer.status_code)
        return statuses

    result = _delays_beside([ask] * EQUITY_CALLERS, node, "/battle", MOVE)
    print(
        f"| `/battle` on one worker, while {EQUITY_CALLERS} callers send "
        f"long equity jobs | {result} |"
    )


@contextmanager
def _stalled_uploads(node: Node) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(STALLED_UPLOADS):
            line = socket.create_connection(("127.0.0.1", node.port), 10)
            stack.enter_context(line).sendall(HALF_AN_UPLOAD)
        yield


def _delays_beside(
    others: list[Callable[[], list[int]]], node: Node, *job: Any
) -> str:
    """Time one call after another for as long as the others are at work."""
    began, delays = time.monotonic(), []
    with ThreadPoolExecutor(len(others)) as pool:
        work = [pool.submit(other) for other in others]
        while not all(each.done() for each in work):
            delays.append(1000 * _delay(node, len(delays) % REGULARS, *job))
            time.sleep(0.02)
    statuses = Counter(status for each in work for status in each.result())
    answers = ", ".join(f"{n} × {status}" for status, n in statuses.items())
    delays.sort()
    return (
        f"Median {median(delays):.0f} ms, "
        f"p99 {delays[len(delays) * 99 // 100]:.0f} ms, "
        f"worst {delays[-1]:.0f} ms, of {len(delays):,} calls in "
        f"{time.monotonic() - began:.0f} s. The others got {answers}"
    )


def _delay(node: Node, player: int, path: str, body: Any = None) -> float:
    method, headers = "POST" if body else "GET", {"playerid": str(player)}
    answer = node.http.request(method, path, json=body, headers=headers)
    return float(answer.raise_for_status().elapsed.total_seconds())
