"""The game in a terminal."""

import click

from trumps_client import errors
from trumps_client.cli import saved
from trumps_client.cli.show import show_battle, show_card, show_deck
from trumps_client.client import Client
from trumps_client.heroes import FIELDS
from trumps_client.player import Player

QUESTIONS = {
    "username": "Username",
    "birthdate": "Birthdate (YYYY-MM-DD)",
    "email": "Email",
}
AT_FAULT: dict[type[Exception], str] = {
    errors.UsernameTaken: "username",
    errors.InvalidUsername: "username",
    errors.InvalidBirthdate: "birthdate",
    errors.InvalidEmail: "email",
}
BY_NUMBER = {str(number): field for number, field in enumerate(FIELDS, 1)}


def run_game(client: Client, new: bool) -> None:
    player = (None if new else _remembered(client)) or _join(client)
    click.echo(f"Playing as {player.profile().username}.")
    while (choice := _ask(player)) not in {"q", "quit"}:
        try:
            _act(player, choice)
        except errors.InvalidField:
            click.secho("Type 1, 2, 3, 4, b, d or q.", fg="red")
        except errors.NotNow as error:
            click.secho(str(error), fg="red")


def _remembered(client: Client) -> Player | None:
    player_id = saved.load(client.connection.url)
    return _known(client, player_id) if player_id else None


def _known(client: Client, player_id: str) -> Player | None:
    try:
        player = client.resume(player_id)
        player.profile()
    except errors.UnknownPlayer:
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
    return _register(client)


def _register(client: Client) -> Player:
    answers = {field: click.prompt(text) for field, text in QUESTIONS.items()}
    while True:
        try:
            return client.register(**answers)
        except tuple(AT_FAULT) as error:
            click.secho(str(error), fg="red")
            field = AT_FAULT[type(error)]
            answers[field] = click.prompt(QUESTIONS[field])


def _ask(player: Player) -> str:
    try:
        show_card(player.next_card())
    except errors.DeckEmpty:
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
