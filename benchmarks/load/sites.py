"""The servers that are measured, each with a filled database."""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.live.nodes import Node, free_port

PROJECT = Path(__file__).parents[2]
WORKERS = min(os.cpu_count() or 1, 4)
PLAYERS = 5000
REGULARS = 200  # They have the cards to battle for a whole run.


class Site(Node):
    """Cardsite, as the checkout in `source` has it."""

    def __init__(
        self, folder: Path, source: Path = PROJECT, **variables: str
    ) -> None:
        folder.mkdir()
        self.source = source
        variables |= {
            "PYTHONPATH": str(source),
            "CARDSITE_EQUITY_JOBS_PER_MINUTE": "1000000",
        }
        super().__init__(folder, WORKERS, **variables)

    def command(self) -> list[str]:
        python, _, *arguments = super().command()
        return [python, str(self.source / "manage.py"), *arguments]

    def fill(self, scale: int = 1, regulars: int = REGULARS) -> None:
        sizes = [PLAYERS * scale, regulars, 100 * scale, 100 * scale]
        script = [sys.executable, "-m", "benchmarks.load.populate"]
        subprocess.run(
            [*script, *map(str, sizes)],
            cwd=self.source,
            env=self.environment,
            check=True,
        )


class Baseline(Node):
    """The stock routes, on a copy of a site's data."""

    def __init__(self, site: Site) -> None:
        copy = site.folder / "baseline.sqlite3"
        with closing(sqlite3.connect(site.folder / "cardsite.sqlite3")) as db:
            db.execute("VACUUM INTO ?", [str(copy)])
        super().__init__(site.folder, BASELINE_DATABASE=str(copy))

    def command(self) -> list[str]:
        workers = 2 * WORKERS + 1  # As gunicorn's manual advises.
        options = [f"--bind=127.0.0.1:{self.port}", f"--workers={workers}"]
        application = "benchmarks.load.baseline:application"
        return [sys.executable, "-m", "gunicorn", *options, application]


def check_out(release: str, folder: Path) -> Path:
    """The folder of an earlier release, given as a folder or a git ref."""
    if Path(release, "manage.py").is_file():
        return Path(release).resolve()
    archive = folder.with_suffix(".tar")
    git = ["git", "-C", PROJECT, "archive", f"--output={archive}", release]
    subprocess.run(git, check=True)
    shutil.unpack_archive(archive, folder)
    return folder


@contextmanager
def running(node: Node) -> Iterator[Node]:
    try:
        yield node.start().wait()
    finally:
        node.kill()


@contextmanager
def scratch_postgres(*names: str) -> Iterator[list[str]]:
    """The URLs of empty databases on a new server, with its defaults."""
    port = free_port()
    with TemporaryDirectory() as folder:
        _postgres(folder, "initdb", "-Ddb", "-Ucardsite", "-Atrust", "-EUTF8")
        options = f"-p {port} -k {folder}"
        _postgres(folder, "pg_ctl", "start", "-Ddb", "-llog", "-o", options)
        try:
            server = ["-h127.0.0.1", f"-p{port}", "-Ucardsite"]
            for name in names:
                _postgres(folder, "createdb", *server, name)
            yield [f"postgres://cardsite@127.0.0.1:{port}/{n}" for n in names]
        finally:
            _postgres(folder, "pg_ctl", "stop", "-Ddb", "-mimmediate")


def _postgres(folder: str, program: str, *arguments: str) -> None:
    # Debian keeps these off the PATH, and PostgreSQL will not run as root.
    path = max(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"), default=0)
    owner = "postgres" if os.geteuid() == 0 else None
    if owner:
        shutil.chown(folder, owner)
    subprocess.run(
        [path or program, *arguments],
        cwd=folder,
        user=owner,
        stdout=subprocess.DEVNULL,
        check=True,
    )
