"""A player's corrections to the guesses of an import."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from trumps.rules.packs.numbers import NumberStyle


@dataclass(frozen=True)
class Choices:
    """How to read a table. Whatever is left empty is guessed.

    A column is named by its header or its place ("column C"; "row 3" where
    the cards are in columns), and a cell by its address ("C7"). A line to
    `drop`, or a total to `keep`, is named by its place or its first text.
    """

    name_column: str = ""
    stats: Sequence[str] | None = None
    lower_wins: Sequence[str] | None = None
    decimal: str = ""
    transpose: bool | None = None
    header_row: int | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    cells: Mapping[str, str] = field(default_factory=dict)
    note_column: str | None = None  # Empty for none.
    drop: Sequence[str] = ()
    keep: Sequence[str] = ()
    date_order: str = ""  # Which comes first: "day" or "month".
    number_style: NumberStyle | None = None
    # Where nobody can be asked, dates of unknown order are left out.
    can_ask: bool = False
