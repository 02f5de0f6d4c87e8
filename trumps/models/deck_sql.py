"""The statements of a turn, written out for SQLite and PostgreSQL alike.

Building them through the ORM was two thirds of the cost of a request. Only
these, which every classic route runs, are worth writing by hand.
"""

import json
from collections.abc import Sequence
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model

from trumps.models.battles import Battle, HeroDeck
from trumps.rules.battle import Hero

Row = TypeVar("Row", bound=Model)

DECK_FIELDS = [
    "top",
    "size",
    "wins",
    "losses",
    "draws",
    "streak",
    "best_streak",
]
DECK = f"""
    SELECT {", ".join(DECK_FIELDS)} FROM trumps_herodeck WHERE player_id = %s
"""
UPDATE_DECK = f"""
    UPDATE trumps_herodeck SET {" = %s, ".join(DECK_FIELDS)} = %s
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
INSERT_BATTLE = """
    INSERT INTO trumps_battle
        (id, deck_id, number, field, outcome, card, opponent_card, created)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
MOVE_CARD = "UPDATE trumps_herocard SET position = %s WHERE id = %s"
DELETE_CARD = "DELETE FROM trumps_herocard WHERE id = %s"
ALL = 2**62  # The two databases spell "no limit" differently.


def lock(player_id: UUID) -> HeroDeck | None:
    # SQLite needs no row lock: its transactions take the only one at BEGIN.
    locks_rows = connection.features.has_select_for_update
    sql = f"{DECK} FOR UPDATE" if locks_rows else DECK
    for row in _rows(sql, [player_id.hex]):
        fields = dict(zip(DECK_FIELDS, row, strict=True))
        return _stored(HeroDeck(player_id=player_id, **fields))
    return None


def save(deck: HeroDeck) -> None:
    values = [getattr(deck, name) for name in DECK_FIELDS]
    _run(UPDATE_DECK, [*values, deck.pk.hex])


def heroes(player_id: UUID, most: int | None = None) -> list[Hero]:
    """A player's cards, top first."""
    rows = _rows(CARDS, [player_id.hex, most or ALL])
    return [Hero(UUID(str(row[0])), *row[1:]) for row in rows]


def insert(deck: HeroDeck, cards: list[Hero], first_position: int) -> None:
    for position, hero in enumerate(cards, first_position):
        _run(INSERT_CARD, [deck.pk.hex, position, hero.id.hex, *hero[1:]])


def move(hero: Hero, position: int) -> None:
    _run(MOVE_CARD, [position, hero.id.hex])


def delete(hero: Hero) -> None:
    _run(DELETE_CARD, [hero.id.hex])


def create_battle(**fields: Any) -> Battle:
    battle = Battle(**fields)
    keys = [battle.id.hex, battle.deck_id.hex, battle.number]
    result = [str(battle.field), str(battle.outcome)]
    cards = map(json.dumps, [battle.card, battle.opponent_card])
    created = connection.ops.adapt_datetimefield_value(battle.created)
    _run(INSERT_BATTLE, [*keys, *result, *cards, created])
    return _stored(battle)


def _stored(row: Row) -> Row:
    """Tell the ORM that the database has this row."""
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def _rows(sql: str, values: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


def _run(sql: str, values: Sequence[Any]) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
