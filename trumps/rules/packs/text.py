"""A pack's values as text: on a card, and in a spreadsheet."""

from decimal import Decimal

from cardsite.tables import number_text
from trumps.rules.packs.pack import Pack, Stat, Value

# Below this a number may be a year, which takes no thousands mark.
GROUPED_FROM = 10_000


def show_number(value: float, grouped: bool = True) -> str:
    exact = Decimal(f"{value:.15g}")
    if value and not 1e-7 <= abs(value) < 1e15:
        return f"{exact:e}".replace("+", "")
    return format(
        exact, ",f" if grouped and abs(value) >= GROUPED_FROM else "f"
    )


def pack_rows(pack: Pack) -> list[list[str | Decimal | None]]:
    """The pack as a table that imports as the same pack."""
    return [
        ["Name", *map(_header, pack.stats)],
        *([card.name, *map(_cell, card.values)] for card in pack.cards),
    ]


def _header(stat: Stat) -> str:
    unit = f" ({stat.unit})" if stat.unit else ""
    return stat.name + unit + (" (lower wins)" if stat.lower_wins else "")


def _cell(value: Value) -> Decimal | None:
    return None if value is None else Decimal(number_text(value))
