"""The game in a terminal."""

import click

from trumps_client.cli import saved
from trumps_client.cli.show import show_battle, show_card, show_deck
from trumps_client.client import Client
from trumps_client.errors import (
    DeckEmpty,
    DeckFull,
    InvalidInput,
    UnknownPlayer,
)
from trumps_client.heroes import FIELDS
from trumps_client.player import Player

BY_NUMBER = {str(number): field for number, field in enumerate(FIELDS, 1)}


def run_game(client: Client, new: bool) -> None:
    player = (None if new else _remembered(client)) or _join(client)
    click.echo(f"Playing as {player.profile().username}.")
    while (choice := _ask(player)) not in {"q", "quit"}:
        try:
            _act(player, choice)
        except (InvalidInput, DeckEmpty, DeckFull) as error:
            click.secho(str(error), fg="red")


def _remembered(client: Client) -> Player | None:
    player_id = saved.load(client.connection.url)
    return _known(client, player_id) if player_id else None


def _known(client: Client, player_id: str) -> Player | None:
    player = client.resume(player_id)
    try:
        player.profile()
    except UnknownPlayer:
        click.echo("This server does not know that player.")
        return None
    return player


def _join(client: Client) -> Player:
    while (player := _try_joining(client)) is None:
        continue
    path = saved.save(client.connection.url, player.player_id)
    click.echo(f"Your playerID is kept in {path}")
    return player


def _try_joining(client: Client) -> Player | None:
    if click.confirm("Do you have a playerID already?"):
        return _known(client, click.prompt("playerID", hide_input=True))
    questions = ["Username", "Birthdate (YYYY-MM-DD)", "Email"]
    try:
        return client.register(*map(click.prompt, questions))
    except InvalidInput as error:
        click.secho(str(error), fg="red")
        return None


def _ask(player: Player) -> str:
    try:
        show_card(player.next_card())
    except DeckEmpty:
        click.echo("\nYour deck is empty: buy a card.")
    choice: str = click.prompt("Battle 1-4, (b)uy, (d)eck or (q)uit")
    return choice.strip().lower()


def _act(player: Player, choice: str) -> None:
    if choice in {"b", "buy"}:
        click.echo(f"Bought {player.buy_card().name}.")
    elif choice in {"d", "deck"}:
        show_deck(player.cards())
    else:
        show_battle(player.battle(BY_NUMBER.get(choice, choice)))
