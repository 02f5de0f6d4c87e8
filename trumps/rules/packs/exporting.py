"""A pack as a CSV file that imports as the same pack."""

from collections.abc import Sequence
from decimal import Decimal

from cardsite.refusals import Refusal
from cardsite.tables import number_text, read_table, write_csv
from trumps.rules.importing import Choices, Preview
from trumps.rules.importing.headers import (
    LITERAL_NOTE,
    literal_corner,
    literal_header,
)
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import Pack, PackCard, Stat
from trumps.rules.packs.typed import ValueReader, typed_values

Row = Sequence[object]


def pack_rows(pack: Pack) -> list[Row]:
    """The file's rows, with everyday headers unless they would be misread."""
    has_notes = any(card.note for card in pack.cards)
    rows = [_row(pack, card, has_notes) for card in pack.cards]
    plain = ["Name", *map(_header, pack.stats)]
    plain += ["Note"] if has_notes else []
    if _imports_as(write_csv([plain, *rows]), pack):
        return [plain, *rows]
    literal = _literal_headers(pack) + ([LITERAL_NOTE] if has_notes else [])
    return [literal, *rows]


def _imports_as(data: bytes, pack: Pack) -> bool:
    try:
        again = Preview(read_table(data), Choices()).pack(pack.name)
    except Refusal:
        return False
    return again == pack.without_pictures()


def _header(stat: Stat) -> str:
    unit = f" ({stat.unit})" if stat.unit else ""
    return stat.name + unit + (" (lower wins)" if stat.lower_wins else "")


def _literal_headers(pack: Pack) -> list[str]:
    headers = [literal_corner(pack.number_style)]
    for n, stat in enumerate(pack.stats):
        reader = ValueReader(stat, pack.number_style, typed_values(pack, n))
        headers.append(literal_header(stat, reader.date_order))
    return headers


def _row(pack: Pack, card: PackCard, has_notes: bool) -> Row:
    values = (_cell(pack, card, n) for n in range(len(pack.stats)))
    return [card.name, *values, *([card.note] if has_notes else [])]


def _cell(pack: Pack, card: PackCard, index: int) -> Decimal | str | None:
    if (value := card.values[index]) is None:
        return None
    if card.shown_text(index) or pack.number_style is not NumberStyle.ENGLISH:
        return pack.show(card, index).text
    return Decimal(number_text(value))
