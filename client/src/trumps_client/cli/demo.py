"""A short game that calls each of the seven classic routes."""

from secrets import token_hex

import click

from trumps_client.cli.show import share, show_battle, show_card, show_deck
from trumps_client.client import Client
from trumps_client.heroes import FIELDS
from trumps_client.player import Player

BATTLES = 5  # Fewer than the starter deck, so it cannot run out.


def run_demo(client: Client) -> None:
    name = f"demo-{token_hex(4)}"
    player = client.register(name, "1990-01-01", "demo@example.com")
    click.echo(f"Registered {player.profile().username}.")
    show_deck(player.cards())
    for _ in range(BATTLES):
        _play_best_stat(player)
    click.echo(f"\nBought {player.buy_card().name}, who goes on top.")
    show_deck(player.cards())


def _play_best_stat(player: Player) -> None:
    card = player.next_card()
    show_card(card)
    show_battle(player.battle(max(FIELDS, key=lambda f: share(card, f))))
