"""The room's two games, `battle` and `match`, and how either one ends."""

from enum import StrEnum


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
