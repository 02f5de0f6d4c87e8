"""The values of cards that a program sends, as numbers or as typed text."""

from collections.abc import Mapping, Sequence
from typing import Any

from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import Pack, Stat, Value
from trumps.rules.packs.typed import Typed, ValueReader, typed_values


def with_values_read(pack: Pack, data: Mapping[str, Any]) -> list[Any]:
    """The cards of `data`, which replaces `pack`, with their values' texts.

    A string is read as if typed. A number keeps any text that it had.
    """
    cards, stats = data["cards"], [Stat(**stat) for stat in data["stats"]]
    if not stats or any(len(c["values"]) != len(stats) for c in cards):
        return list(cards)  # The pack refuses these by name.
    style = NumberStyle(data.get("number_style", pack.number_style))
    columns = (
        _read_column(
            stat,
            style,
            [card["values"][n] for card in cards],
            _texts_of(pack, stat, n, stats),
        )
        for n, stat in enumerate(stats)
    )
    rows = zip(cards, zip(*columns, strict=True), strict=True)
    return [
        {
            **card,
            "values": [t.value for t in row],
            "shown": [t.shown for t in row],
        }
        for card, row in rows
    ]


def _texts_of(
    pack: Pack, stat: Stat, index: int, stats: Sequence[Stat]
) -> dict[Value, str]:
    """By value, the texts of the stat of this name, or renamed in place."""
    names = [old.name for old in pack.stats]
    if stat.name in names:
        return dict(typed_values(pack, names.index(stat.name)))
    is_renamed = len(stats) == len(names) and all(
        new.name != names[index] for new in stats
    )
    return dict(typed_values(pack, index)) if is_renamed else {}


def _read_column(
    stat: Stat,
    style: NumberStyle,
    sent: Sequence[Value | str],
    texts: Mapping[Value, str],
) -> list[Typed]:
    typed = {
        v: Typed(v, texts.get(v, "")) for v in sent if not isinstance(v, str)
    }
    reader = ValueReader(stat, style, list(typed.values()))
    read: dict[Value | str, Typed] = {}
    for text in (value for value in sent if isinstance(value, str)):
        read[text] = reader.read(text)
        if not reader.has_values:  # The first sets the example.
            reader = ValueReader(stat, style, [read[text]])
    return [read[v] if isinstance(v, str) else typed[v] for v in sent]
