"""Fills a site's database, with the arguments of `populate`.

Player number n has the playerID "n". The first `regulars` have `size` cards
and `history` battles; the others have seven cards and one battle.
"""

import os
import sys
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from random import Random
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
django.setup()

from django.db import transaction  # noqa: E402

from cardsite.players.models import Player  # noqa: E402
from cardsite.site.services.upgrades import upgrade  # noqa: E402
from trumps.models.battles import Battle, HeroCard, HeroDeck  # noqa: E402
from trumps.rules.battle import STARTER_CARDS, roll_hero  # noqa: E402

RNG = Random(1)


def player(number: int) -> Player:
    digest = sha256(str(number).encode()).hexdigest()
    account = Player(player_id_hash=digest, password="!")
    account.set_username(f"player{number}")
    return account


def cards(deck: HeroDeck) -> Iterator[HeroCard]:
    for position in range(deck.size):
        hero = roll_hero(RNG)._asdict()
        yield HeroCard(deck=deck, position=position, **hero)


def battles(deck: HeroDeck) -> Iterator[Battle]:
    card = roll_hero(RNG).as_data()
    both = {"card": card, "opponent_card": card}
    for n in range(1, deck.played + 1):
        yield Battle(deck=deck, number=n, field="size", outcome="win", **both)


def insert(rows: Iterator[Any]) -> None:
    while batch := list(islice(rows, 5000)):
        type(batch[0]).objects.bulk_create(batch)


def new_deck(owner: Player, size: int, history: int) -> HeroDeck:
    wins = RNG.randint(0, history)
    return HeroDeck(player=owner, size=size, wins=wins, losses=history - wins)


@transaction.atomic
def populate(count: int, regulars: int, size: int, history: int) -> None:
    players = Player.objects.bulk_create(map(player, range(count)))
    decks = [new_deck(p, size, history) for p in players[:regulars]]
    decks += [new_deck(p, STARTER_CARDS, 1) for p in players[regulars:]]
    HeroDeck.objects.bulk_create(decks)
    insert(card for deck in decks for card in cards(deck))
    insert(battle for deck in decks for battle in battles(deck))


if __name__ == "__main__":
    upgrade()
    populate(*map(int, sys.argv[1:]))
