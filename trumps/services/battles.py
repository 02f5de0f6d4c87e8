"""Battles against the computer."""

from random import Random

from django.db import transaction
from django.db.models import QuerySet

from cardsite.players.models import Player
from trumps.models import deck_sql
from trumps.models.battles import Battle, HeroDeck
from trumps.rules.battle import (
    Field,
    Hero,
    cards_kept,
    judge_battle,
    roll_hero,
)
from trumps.services import decks


@transaction.atomic
def fight(
    player: Player,
    field: Field,
    turn: str | None = None,
    rng: Random = decks.RANDOM,
) -> Battle:
    """Play the top card against a new one, and store the battle."""
    deck = decks.lock_deck(player, turn)
    card, opponent = decks.open_deck_and_peek(player), roll_hero(rng)
    outcome = judge_battle(card, opponent, field)
    deck.add_outcome(outcome)
    _move_cards(deck, card, cards_kept(card, opponent, outcome))
    return deck_sql.create_battle(
        deck=deck,
        number=deck.played,
        field=field,
        outcome=outcome,
        card=card.as_data(),
        opponent_card=opponent.as_data(),
    )


def battles_of(player: Player | None) -> QuerySet[Battle]:
    if player is None:
        return Battle.objects.none()
    return Battle.objects.filter(deck_id=player.pk)


def _move_cards(deck: HeroDeck, played: Hero, kept: list[Hero]) -> None:
    bottom = deck.top + deck.size
    if kept:  # The played card, then any that it won.
        deck_sql.move(played, bottom)
        deck_sql.insert(deck, kept[1:], bottom + 1)
    else:
        deck_sql.delete(played)
    deck.top += 1
    deck.size += len(kept) - 1
    deck_sql.save(deck)
