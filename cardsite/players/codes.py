"""Codes that people read off a screen, and the limits on guessing them."""

import secrets

from django.http import HttpRequest

from cardsite.players.details import name_key
from cardsite.players.rate_limits import WRONG_CODES, WRONG_CODES_BY_BROWSER
from cardsite.refusals import Refusal

# No vowels, so that no word is spelt, and no 0, 1 or L to be misread.
ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"


class WrongCode(Refusal):
    code = "wrong_code"


def random_signs(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def signs_in(typed: str) -> str:
    """A typed code, whatever its case, width, spaces and dashes."""
    return "".join(filter(str.isalnum, name_key(typed))).upper()


def limit_guesses(
    request: HttpRequest, is_right: bool, by_address: bool
) -> None:
    """Refuse a caller who is past a limit. Only a wrong code is counted."""
    limits = [WRONG_CODES_BY_BROWSER, *([WRONG_CODES] if by_address else [])]
    for limit in limits:
        limit.check(request)
    if not is_right:
        for limit in limits:
            limit.enforce(request)
