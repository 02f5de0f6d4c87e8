"""The `trumps` command."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
import httpx

from trumps_client.cli.demo import run_demo
from trumps_client.cli.play import run_game
from trumps_client.client import DEFAULT_URL, Client
from trumps_client.errors import ServerDown, TrumpsError

url_option = click.option(
    "--url", default=DEFAULT_URL, envvar="TRUMPS_URL", show_default=True
)


@click.group()
def main() -> None:
    """Top Trumps, in a terminal."""


@main.command()
@url_option
def demo(url: str) -> None:
    """Register a fresh player and narrate a short game."""
    with connected(url) as client:
        run_demo(client)


@main.command()
@url_option
@click.option("--new", is_flag=True, help="Play as someone else.")
def play(url: str, new: bool) -> None:
    """Play the computer. Your player is remembered."""
    with connected(url) as client:
        run_game(client, new)


@contextmanager
def connected(url: str) -> Iterator[Client]:
    try:
        with Client(url, retries=2) as client:
            client.ping()
            yield client
    except ServerDown as error:
        advice = "Start one with `make run` or `cardsite serve`."
        raise click.ClickException(f"{error} {advice}") from error
    except (TrumpsError, httpx.InvalidURL) as error:
        raise click.ClickException(str(error)) from error
