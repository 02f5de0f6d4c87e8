"""How the import of a review grows with its hands.

python -m benchmarks.reviews [FOLDER]

The hands are the example's, or those of the histories in a folder, repeated
under new numbers. Each size is sent to the API in a new process, on SQLite.
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from typing import Any

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from benchmarks.export import client_for
from benchmarks.scratch import scratch_site
from poker.rules.history.example import EXAMPLE
from poker.rules.history.uploads import File, find_hands

SIZES = [2500, 10_000, 15_000]


def history_of(size: int, folder: str) -> bytes:
    paths = sorted(Path(folder).glob("*.txt")) if folder else []
    files = [File(path.name, path.read_bytes()) for path in paths]
    hands = cycle(find_hands(files or [File("", EXAMPLE.encode())]))
    texts = (next(hands).text.replace("#", f"#{n}", 1) for n in range(size))
    return b"\n\n".join(map(str.encode, texts))


def time_transactions() -> list[float]:
    """A list that gains each transaction's CPU time, as it commits."""
    times, began, commit = [], [0.0], connection.commit

    def note_begin(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if sql.startswith("BEGIN"):
            began[0] = time.process_time()
        return execute(sql, *rest)

    def timed_commit() -> None:
        commit()
        times.append(time.process_time() - began[0])

    connection.execute_wrappers.append(note_begin)
    connection.commit = timed_commit
    return times


def measure(size: int, folder: str) -> None:
    """Print the megabytes, the seconds, the longest lock and the peak."""
    from cardsite.players.services import issue_player_id
    from tests.factories.players import PlayerFactory

    api = client_for(issue_player_id(PlayerFactory()))
    api.post("/api/v1/poker/reviews", {"text": EXAMPLE})  # Loads the code.
    file = SimpleUploadedFile("hands.txt", history_of(size, folder))
    locks, start = time_transactions(), time.process_time()
    made = api.post("/api/v1/poker/reviews", {"file": file}, "multipart")
    seconds = time.process_time() - start
    assert made.json()["hands"] == size, made.text[:200]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(file.size / 2**20, seconds, max(locks) * 1000, peak)


def main(folder: str = "") -> None:
    first = 0.0
    for size in SIZES:
        command = [sys.executable, "-m", __spec__.name, folder, str(size)]
        figures = subprocess.check_output(command).split()
        megabytes, seconds, lock, peak = map(float, figures)
        first = first or seconds / size
        print(
            f"{size:6,} hands, {megabytes:4.1f} MB: {seconds:5.1f} s, "
            f"{seconds / size / first:.2f}× a hand; longest transaction "
            f"{lock:.0f} ms; peak {peak:.0f} MB"
        )


if __name__ == "__main__":
    if len(sys.argv) < 3:
        main(*sys.argv[1:])
    else:
        with scratch_site():
            measure(int(sys.argv[2]), sys.argv[1])
