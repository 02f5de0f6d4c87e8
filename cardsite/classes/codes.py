"""Codes made to be read off a projector or a card, such as BK7M-X2QD."""

import re
import secrets

from cardsite.players.details import name_key

# No vowels, so that no word is spelt, and no 0, 1 or L to be misread.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
GROUP = re.compile(".{1,4}")
LENGTH = 8
CARD_LENGTH = 12


def new_code(length: int = LENGTH) -> str:
    return read_code("".join(secrets.choice(ALPHABET) for _ in range(length)))


def new_card_code() -> str:
    return new_code(CARD_LENGTH)


def read_code(typed: str) -> str:
    """A code as it is stored, whatever its case, width, spaces and dashes."""
    signs = "".join(filter(str.isalnum, name_key(typed))).upper()
    return "-".join(GROUP.findall(signs))


def is_card_code(typed: str) -> bool:
    return len(read_code(typed).replace("-", "")) == CARD_LENGTH
