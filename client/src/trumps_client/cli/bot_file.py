"""A bot's file: its strategy, its faults, and the player kept for it."""

import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from traceback import StackSummary, TracebackException

import click

from trumps_client.cli import saved
from trumps_client.client import Client
from trumps_client.errors import SignUpClosed, UnknownPlayer
from trumps_client.match_state import Match, Strategy
from trumps_client.player import Player


def strategy_in(file: Path) -> Strategy:
    """The file's `choose`. It runs here, and is never sent anywhere."""
    if b"\0" in file.read_bytes():  # PowerShell's `>` writes UTF-16.
        raise click.ClickException(f"Save {file} as UTF-8 text.")
    sys.path.insert(0, str(file.resolve().parent))  # As for any script.
    with _faults_shown():
        choose: Strategy | None = runpy.run_path(str(file)).get("choose")
    if not callable(choose):
        raise click.ClickException(
            f"{file} needs a function choose(match) that names a stat."
        )
    return choose


def stopping_at_a_fault(choose: Strategy) -> Strategy:
    """The same strategy, whose first exception ends the command."""

    def choose_or_stop(match: Match) -> str:
        with _faults_shown():
            return choose(match)

    return choose_or_stop


@contextmanager
def _faults_shown() -> Iterator[None]:
    """Show a bot's exception without the frames that called the bot."""
    try:
        yield
    except Exception as error:
        fault = TracebackException.from_exception(error)
        callers = {__file__, runpy.run_path.__code__.co_filename}
        own = [frame for frame in fault.stack if frame.filename not in callers]
        fault.stack = StackSummary.from_list(own)
        lines = "".join(fault.format()).rstrip()
        raise click.ClickException(f"Your bot failed.\n{lines}") from error


def player_for(client: Client, file: Path, player_id: str | None) -> Player:
    """The given player, or else the one kept for a bot of this file's name."""
    if player_id:
        return client.resume(player_id)
    key = f"{client.connection.url.rstrip('/')} {file.stem}"
    if kept := saved.load(key):
        with suppress(UnknownPlayer):  # The server has a new database.
            (player := client.resume(kept)).profile()
            return player
    player = _register(client, name := f"{file.stem[:40]}-{token_hex(2)}")
    path = saved.save(key, player.player_id)
    click.echo(f"Registered {name}. Its playerID is in {path}", err=True)
    return player


def _register(client: Client, name: str) -> Player:
    try:
        return client.register(name, "2000-01-01", "bot@example.com")
    except SignUpClosed as error:
        raise click.ClickException(
            "This site registers no bots. Make a playerID on your account's "
            "page, and pass it as --player-id."
        ) from error
