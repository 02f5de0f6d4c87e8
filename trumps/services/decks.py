"""Hero decks: registering for one, reading it and buying for it."""

from random import Random, SystemRandom

from django.db import transaction
from django.db.models import QuerySet

from cardsite.players import services as players
from cardsite.players.models import Player
from cardsite.refusals import Conflict
from trumps.models import deck_sql
from trumps.models.battles import HeroCard, HeroDeck
from trumps.rules.battle import LARGEST_DECK, STARTER_CARDS, Hero, roll_hero

RANDOM = SystemRandom()


class DeckEmpty(Conflict):
    code = "deck_empty"

    def __init__(self) -> None:
        super().__init__("Your deck is empty. Buy a card: they are free.")


class StaleTurn(Conflict):
    code = "stale_turn"


class DeckFull(Conflict):
    code = "deck_full"


@transaction.atomic
def register(
    username: object, birthdate: object, email: object
) -> tuple[str, list[Hero]]:
    """A new account's playerID and its starter cards."""
    player = players.create_account(username, birthdate, email)
    lock_deck(player)
    return players.issue_player_id(player), heroes_of(player)


def find_deck(player: Player | None) -> HeroDeck | None:
    return HeroDeck.objects.filter(player=player).first() if player else None


@transaction.atomic
def open_deck(player: Player) -> HeroDeck:
    return lock_deck(player)


def lock_deck(player: Player, turn: str | None = None) -> HeroDeck:
    """The deck, held until the caller commits. The first use deals it.

    A form names the `turn` that it was drawn for, so it acts only once.
    """
    deck = deck_sql.lock(player.pk) or _deal_starter_deck(player)
    if turn not in {None, deck.turn}:
        raise StaleTurn("Your deck has changed since that page was drawn.")
    return deck


def cards_of(player: Player) -> QuerySet[HeroCard]:
    return HeroCard.objects.filter(deck_id=player.pk).order_by("position")


def heroes_of(player: Player, most: int | None = None) -> list[Hero]:
    """A player's cards, top first. There are none before the deal."""
    return deck_sql.heroes(player.pk, most)


def open_deck_and_list(player: Player, most: int | None = None) -> list[Hero]:
    """The cards, dealt now to one who signed up in another room."""
    if heroes := heroes_of(player, most):
        return heroes
    open_deck(player)
    return heroes_of(player, most)


def open_deck_and_peek(player: Player) -> Hero:
    """The top card, after any deal that is owed."""
    for hero in open_deck_and_list(player, most=1):
        return hero
    raise DeckEmpty


@transaction.atomic
def buy(
    player: Player, count: int, turn: str | None = None, rng: Random = RANDOM
) -> list[Hero]:
    """New cards, top first."""
    deck = lock_deck(player, turn)
    _require_room(deck, count)
    heroes = [roll_hero(rng) for _ in range(count)]
    _put_on_top(deck, heroes)
    return heroes


def _deal_starter_deck(player: Player) -> HeroDeck:
    decks = HeroDeck.objects.select_for_update()
    deck, is_new = decks.get_or_create(player_id=player.pk)
    if is_new:  # Else another request has just dealt it.
        _put_on_top(deck, [roll_hero(RANDOM) for _ in range(STARTER_CARDS)])
    return deck


def _require_room(deck: HeroDeck, count: int) -> None:
    if deck.size + count > LARGEST_DECK:
        raise DeckFull(
            f"You can buy up to {LARGEST_DECK:,} cards, and hold "
            f"{deck.size:,}. Battle with those."
        )


def _put_on_top(deck: HeroDeck, heroes: list[Hero]) -> None:
    deck.top -= len(heroes)
    deck.size += len(heroes)
    deck_sql.insert(deck, heroes, deck.top)
    deck_sql.save(deck)
