"""Codes made to be read off a projector or a card, such as BK7M-X2QD."""

import re

from cardsite.players.codes import random_signs, signs_in

GROUP = re.compile(".{1,4}")
LENGTH = 8
CARD_LENGTH = 12


def new_code(length: int = LENGTH) -> str:
    return read_code(random_signs(length))


def new_card_code() -> str:
    return new_code(CARD_LENGTH)


def read_code(typed: str) -> str:
    """A code as it is stored, in groups of four."""
    return "-".join(GROUP.findall(signs_in(typed)))


def is_card_code(typed: str) -> bool:
    return len(signs_in(typed)) == CARD_LENGTH
