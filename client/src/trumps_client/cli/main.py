"""The `trumps` command."""

import logging
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import httpx

from trumps_client.cli.bot_file import (
    player_for,
    stopping_at_a_fault,
    strategy_in,
)
from trumps_client.cli.demo import run_demo
from trumps_client.cli.play import run_game
from trumps_client.cli.rate import play_rated
from trumps_client.cli.serve import serve_turns, server_for
from trumps_client.cli.show import show_score
from trumps_client.client import DEFAULT_URL, Client
from trumps_client.errors import NotFound, ServerDown, TrumpsError
from trumps_client.routes import ID

url_option = click.option(
    "--url", default=DEFAULT_URL, envvar="TRUMPS_URL", show_default=True
)
bot_argument = click.argument(
    "file", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
player_option = click.option(
    "--player-id",
    envvar="TRUMPS_PLAYER_ID",
    help="By default, one that is registered and kept for FILE's name.",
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


@main.command(context_settings={"show_default": True})
@bot_argument
@click.option("--against", default="hard", help="easy, normal or hard.")
@click.option("--deals", default=500, type=click.IntRange(1))
@click.option("--seed", default="0", help="The same gives the same deals.")
@click.option("--pack", default="Heroes", help="Its name, id or link.")
@click.option("--round-limit", default=30)
@url_option
@player_option
def arena(
    file: Path,
    against: str,
    deals: int,
    seed: str,
    pack: str,
    round_limit: int,
    url: str,
    player_id: str | None,
) -> None:
    """Score a bot against a built-in one.

    FILE's choose(match) plays seeded deals, each from both seats.
    """
    random.seed(seed)  # So that a bot which uses `random` repeats too.
    choose = stopping_at_a_fault(strategy_in(file))
    with connected(url) as client:
        me = player_for(client, file, player_id)
        cards = me.packs.get(pack) if ID.search(pack) else me.packs.named(pack)
        label = f"{file.name} v {against}, {2 * deals:,} games of {cards.name}"
        bar = click.progressbar(
            length=2 * deals, label=label, file=sys.stderr, width=0
        )
        with bar:
            terms = against, deals, seed, round_limit
            score = me.arena.play(choose, cards, *terms, lambda: bar.update(1))
    show_score(score, against)


@main.command(context_settings={"show_default": True})
@bot_argument
@click.option("--against", default="hard", help="normal or hard.")
@click.option("--games", default=20, type=click.IntRange(1))
@url_option
@player_option
def rate(
    file: Path, against: str, games: int, url: str, player_id: str | None
) -> None:
    """Get a bot a rating and a place on the leaderboard.

    FILE's choose(match) plays rated games against a built-in bot.
    """
    choose = stopping_at_a_fault(strategy_in(file))
    with connected(url) as client:
        me = player_for(client, file, player_id)
        click.echo(f"Playing as {me.profile().username}.")
        play_rated(me, choose, against, games)
    click.echo(f"See {url.rstrip('/')}/trumps/leaderboard/#programs")


@main.command()
@bot_argument
@click.option(
    "--join",
    default="",
    metavar="LINK",
    help="A tournament's link, or a match's link or code.",
)
@click.option(
    "--url",
    envvar="TRUMPS_URL",
    help=f"By default the site of the link, or else {DEFAULT_URL}.",
)
@player_option
def serve(
    file: Path, join: str, url: str | None, player_id: str | None
) -> None:
    """Let a bot play its matches and tournaments.

    FILE's choose(match) answers all of its player's turns, until stopped.
    """
    choose = strategy_in(file)
    logging.basicConfig(format="%(asctime)s %(message)s")
    with connected(server_for(url, join, player_id)) as client:
        me = player_for(client, file, player_id)
        click.echo(f"Playing as {me.profile().username}. Ctrl-C stops.")
        serve_turns(me, choose, join)


@contextmanager
def connected(url: str) -> Iterator[Client]:
    try:
        with Client(url, retries=2) as client:
            _require_site(client)
            yield client
    except ServerDown as error:
        advice = "Start one with `make run`, or name another with --url."
        raise click.ClickException(f"{error} {advice}") from error
    except (TrumpsError, httpx.InvalidURL) as error:
        raise click.ClickException(str(error)) from error


def _require_site(client: Client) -> None:
    try:
        client.ping()
    except NotFound as error:
        advice = "Pass the address of the site's home page as --url."
        raise click.ClickException(f"{error} {advice}") from error
