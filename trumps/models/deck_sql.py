"""The statements of a turn, written out for SQLite and PostgreSQL alike.

Building them through the ORM was two thirds of the cost of a request. Only
these, which every classic route runs, are worth writing by hand.
"""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import connection

from trumps.models.battles import HeroDeck
from trumps.rules.battle import Hero

DECK = "SELECT * FROM trumps_herodeck WHERE player_id = %s"
UPDATE_DECK = """
    UPDATE trumps_herodeck
    SET top = %s, size = %s, wins = %s, losses = %s, draws = %s,
        streak = %s, best_streak = %s
    WHERE player_id = %s
"""
CARDS = """
    SELECT id, name, strength, skill, size, popularity FROM trumps_herocard
    WHERE deck_id = %s ORDER BY position LIMIT %s
"""
INSERT_CARD = """
    INSERT INTO trumps_herocard
        (deck_id, position, id, name, strength, skill, size, popularity)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
DELETE_CARD = "DELETE FROM trumps_herocard WHERE id = %s"
ALL = 2**62  # The two databases spell "no limit" differently.


def lock(player_id: UUID) -> HeroDeck | None:
    # SQLite needs no row lock: its transactions take the only one at BEGIN.
    locks_rows = connection.features.has_select_for_update
    sql = f"{DECK} FOR UPDATE" if locks_rows else DECK
    return next(iter(HeroDeck.objects.raw(sql, [player_id.hex])), None)


def save(deck: HeroDeck) -> None:
    totals = [deck.wins, deck.losses, deck.draws]
    streaks = [deck.streak, deck.best_streak]
    _run(UPDATE_DECK, [deck.top, deck.size, *totals, *streaks, deck.pk.hex])


def heroes(player_id: UUID, most: int | None = None) -> list[Hero]:
    """A player's cards, top first."""
    with connection.cursor() as cursor:
        cursor.execute(CARDS, [player_id.hex, most or ALL])
        rows = cursor.fetchall()
    return [Hero(UUID(str(row[0])), *row[1:]) for row in rows]


def insert(deck: HeroDeck, cards: list[Hero], first_position: int) -> None:
    for position, hero in enumerate(cards, first_position):
        _run(INSERT_CARD, [deck.pk.hex, position, hero.id.hex, *hero[1:]])


def delete(hero: Hero) -> None:
    _run(DELETE_CARD, [hero.id.hex])


def _run(sql: str, values: Sequence[Any]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
