"""Join codes, such as BK7M-X2QD, made to be read off a projector."""

import secrets

from cardsite.players.details import name_key

# No vowels, so that no word is spelt, and no 0, 1 or L to be misread.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"
LENGTH = 8


def new_code() -> str:
    return read_code("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def read_code(typed: str) -> str:
    """A code as it is stored, whatever its case, width, spaces and dashes."""
    signs = "".join(filter(str.isalnum, name_key(typed))).upper()
    return f"{signs[: LENGTH // 2]}-{signs[LENGTH // 2 :]}"
