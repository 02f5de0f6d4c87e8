"""What the commands for bot authors share: a bot's file, and its player."""

import runpy
import sys
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

import click

from trumps_client.arena import POINTS, Score
from trumps_client.cli import saved
from trumps_client.client import Client
from trumps_client.errors import NotFound, UnknownPlayer
from trumps_client.match_state import Strategy
from trumps_client.player import Player


def strategy_in(file: Path) -> Strategy:
    """The file's `choose`. It runs here, and is never sent anywhere."""
    sys.path.insert(0, str(file.resolve().parent))  # As for any script.
    choose: Strategy | None = runpy.run_path(str(file)).get("choose")
    if not callable(choose):
        raise click.ClickException(
            f"{file} needs a function choose(match) that names a stat."
        )
    return choose


def player_for(client: Client, file: Path, player_id: str | None) -> Player:
    """The given player, or else the one kept for a bot of this file's name."""
    if player_id:
        return client.resume(player_id)
    key = f"{client.connection.url.rstrip('/')} {file.stem}"
    if kept := saved.load(key):
        with suppress(UnknownPlayer):  # The server has a new database.
            (player := client.resume(kept)).profile()
            return player
    name = f"{file.stem[:40]}-{token_hex(2)}"
    player = client.register(name, "2000-01-01", "bot@example.com")
    path = saved.save(key, player.player_id)
    click.echo(f"Registered {name}. Its playerID is in {path}.", err=True)
    return player


def serve_turns(me: Player, choose: Strategy, invitation: str | None) -> None:
    """Serve for good or, if invited to a tournament, until it is over."""
    if invitation and _is_tournament(me, invitation):
        for row in me.tournaments.play(invitation, choose).standings:
            click.echo(f"{row.rank:3}  {row.points:5g}  {row.name}")
        return
    if invitation:
        me.matches.join(invitation)
    me.turns.serve(choose)


def _is_tournament(me: Player, invitation: str) -> bool:
    with suppress(NotFound):
        return bool(me.tournaments.get(invitation))
    return False


def show_score(score: Score, against: str) -> None:
    won, drawn, lost = map(score.count, POINTS)
    click.echo(f"Won {won:,}, drew {drawn:,} and lost {lost:,}.")
    click.echo(f"Score: {score} (95% margin).")
    if abs(score.share - 0.5) <= score.margin:
        click.echo(f"Too close to tell from the {against} bot.")
    elif score.share > 0.5:
        click.echo(f"Stronger than the {against} bot.")
    else:
        click.echo(f"Weaker than the {against} bot.")
