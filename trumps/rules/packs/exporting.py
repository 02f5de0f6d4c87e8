"""A pack as a CSV file that imports as the same pack."""

from collections.abc import Sequence
from decimal import Decimal

from cardsite.refusals import Refusal
from cardsite.tables import number_text, read_table, write_csv
from trumps.rules.importing import Choices, Preview
from trumps.rules.importing.headers import LITERAL_CORNER
from trumps.rules.packs.pack import Pack, Stat, Value

Row = Sequence[object]


def pack_rows(pack: Pack) -> list[Row]:
    """The file's rows, with everyday headers unless they would be misread."""
    rows = [[card.name, *map(_cell, card.values)] for card in pack.cards]
    plain: list[Row] = [["Name", *map(_header, pack.stats)], *rows]
    if _imports_as(write_csv(plain), pack):
        return plain
    return [[LITERAL_CORNER, *map(_literal, pack.stats)], *rows]


def _imports_as(data: bytes, pack: Pack) -> bool:
    try:
        return Preview(read_table(data), Choices()).pack(pack.name) == pack
    except Refusal:
        return False


def _header(stat: Stat) -> str:
    unit = f" ({stat.unit})" if stat.unit else ""
    return stat.name + unit + (" (lower wins)" if stat.lower_wins else "")


def _literal(stat: Stat) -> str:
    direction = "lower" if stat.lower_wins else "higher"
    return f"“{stat.name}” ({stat.unit}) ({direction} wins)"


def _cell(value: Value) -> Decimal | None:
    return None if value is None else Decimal(number_text(value))
