"""The query that every API call makes, compiled once.

Compiling it afresh, or through `raw()`, costs a third of a short request.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection

from cardsite.players.models import Player


def players_with_hash(player_id_hash: str) -> Iterator[Player]:
    """The one player whose playerID has this hash, or none."""
    compiler, sql, names, converters = _compiled()
    with connection.cursor() as cursor:
        cursor.execute(sql, [player_id_hash])
        rows = cursor.fetchall()
    for row in compiler.apply_converters(rows, converters):
        yield Player.from_db(DEFAULT_DB_ALIAS, names, row)


@cache
def _compiled() -> tuple[Any, str, list[str], Any]:
    query = Player.objects.filter(player_id_hash="a parameter").query
    compiler: Any = query.get_compiler(DEFAULT_DB_ALIAS)
    sql, _ = compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    names = [column.target.attname for column in columns]
    return compiler, sql, names, compiler.get_converters(columns)
