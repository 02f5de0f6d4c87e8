"""A player's corrections to the guesses of an import."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Choices:
    """How to read a table. Whatever is left empty is guessed.

    A column is named by its header or its place ("column C"; "row 3" where
    the cards are in columns), and a cell by its address ("C7").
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
