"""`trumps serve`: taking up an invitation, and answering every turn."""

import re
from contextlib import suppress

import click

from trumps_client.client import DEFAULT_URL
from trumps_client.errors import InvalidInput, NotFound
from trumps_client.match_state import Strategy
from trumps_client.player import Player
from trumps_client.routes import ID
from trumps_client.tournaments import Tournament

LINK = re.compile(r"(?P<site>https?://.+)/trumps/(matches|tournaments)/")


def server_for(url: str | None, link: str, player_id: str | None) -> str:
    """`url`, or else the link's site.

    Anyone can write a link, so a given playerID is never sent where it says.
    """
    found = None if player_id else LINK.match(link)
    return url or (found["site"] if found else DEFAULT_URL)


def serve_turns(me: Player, choose: Strategy, invitation: str) -> None:
    """Serve for good or, if invited to a tournament, until it is over."""
    if tournament := _tournament_in(me, invitation):
        _play_tournament(me, choose, tournament)
        return
    if invitation:
        _take_seat(me, invitation)
    me.turns.serve(choose)


def _tournament_in(me: Player, invitation: str) -> Tournament | None:
    with suppress(NotFound, InvalidInput):
        return me.tournaments.get(invitation)
    return None


def _play_tournament(me: Player, choose: Strategy, cup: Tournament) -> None:
    click.echo(f"Follow {cup.name} at {cup.invite_url}")
    cup = me.tournaments.play(cup, choose)
    for row in cup.standings:
        mark = " (you)" if row == cup.you else ""
        click.echo(f"{row.rank:3}  {row.points:5g}  {row.name}{mark}")


def _take_seat(me: Player, invitation: str) -> None:
    try:
        match = me.matches.join(_match_id(me, invitation))
    except NotFound as error:
        raise click.ClickException(
            f"{me.connection.url} has no such match or tournament for this "
            "player. If it is on another server, pass that as --url."
        ) from error
    click.echo(f"At the table: {', '.join(s.name for s in match.seats)}.")


def _match_id(me: Player, invitation: str) -> str:
    if ID.search(invitation.lower()):
        return invitation
    try:
        return me.matches.with_code(invitation).id
    except (InvalidInput, NotFound) as error:
        raise click.ClickException(
            f"{invitation!r} is neither a link nor a waiting table's code. "
            "If your bot has its seat already, leave out --join."
        ) from error
