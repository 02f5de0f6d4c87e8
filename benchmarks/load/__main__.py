"""Loads real servers on loopback, and prints tables from this one run.

pip install gunicorn granian; apt install wrk postgresql
"""

import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import delays, rates
from benchmarks.load.sites import (
    Baseline,
    Site,
    check_out,
    running,
    scratch_postgres,
)
from tests.live.nodes import Node

RELEASE_1_0 = "9534e08"
MEASURES = "| Measure | Result |\n| --- | --- |"


def sqlite(folder: Path, release: Path) -> None:
    """The classic routes on SQLite."""
    ours, earlier = Site(folder / "ours"), Site(folder / "earlier", release)
    _fill(ours, earlier)
    _compare({"Cardsite": ours, "Earlier": earlier, "Stock": Baseline(ours)})


def postgres(folder: Path, release: Path) -> None:
    """The classic routes on PostgreSQL."""
    with scratch_postgres("ours", "earlier") as urls:
        ours = Site(folder / "ours", DATABASE_URL=urls[0])
        earlier = Site(folder / "earlier", release, DATABASE_URL=urls[1])
        _fill(ours, earlier)
        _compare({"Cardsite": ours, "Earlier": earlier})


def stalls(folder: Path, release: Path) -> None:
    """One player beside slow callers and heavy work."""
    site = Site(folder / "site", CARDSITE_STALL_SECONDS="300")
    site.workers = 1
    site.fill()
    print(MEASURES)
    with running(site):
        delays.beside_uploads(site)
        delays.beside_equity(site)


def sizes(folder: Path, release: Path) -> None:
    """Starting, and growing."""
    small, large = Site(folder / "small"), Site(folder / "large")
    small.fill(1, delays.TIMED_PLAYERS)
    large.fill(10, delays.TIMED_PLAYERS)
    print(MEASURES)
    began = time.monotonic()
    with running(small):
        seconds = time.monotonic() - began
        print(f"| From start to the first answer | {seconds:.1f} s |")
        with running(large):
            memory = max(p.memory_info().rss for p in small.processes()[1:])
            print(f"| An idle worker | {memory / 1e6:.0f} MB |")
            delays.compare_sizes(small, large)


PARTS = {part.__name__: part for part in [sqlite, postgres, stalls, sizes]}


def _fill(*sites: Site) -> None:
    with ThreadPoolExecutor() as pool:
        list(pool.map(Site.fill, sites))


def _compare(servers: dict[str, Node]) -> None:
    with ExitStack() as stack:
        for node in servers.values():
            stack.enter_context(running(node))
        rates.compare(servers)


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.load", description=__doc__)
    add = parser.add_argument
    add("--release", default=RELEASE_1_0, help="a git ref or a folder")
    add("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with TemporaryDirectory() as scratch:
        release = check_out(options.release, Path(scratch, "release"))
        for name in options.only:
            print(f"\n{PARTS[name].__doc__}\n")
            (folder := Path(scratch, name)).mkdir()
            PARTS[name](folder, release)


if __name__ == "__main__":
    main()
