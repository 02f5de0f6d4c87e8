"""What a player tells us, checked. Each reader returns the clean value."""

import unicodedata
from datetime import date, datetime
from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from cardsite.refusals import Refusal, quoted

NAME_LENGTH = 64
EMAIL_LENGTH = 254
# Invisible, but part of how Persian, Indic scripts and emoji are written.
WITHOUT_JOINERS = str.maketrans("", "", "\u200c\u200d")
UNPRINTABLE = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}
# Unicode calls these letters and symbols, but they are drawn as nothing.
BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")
UNFIT_NAME = {
    "username": "Give a username of 1 to {} visible characters.",
    "nickname": "Give a nickname of 1 to {} visible characters.",
}


class InvalidUsername(Refusal):
    code = "invalid_username"


class UsernameTaken(Refusal):
    code = "username_taken"

    def __init__(self, username: str) -> None:
        message = f"The username {quoted(username)} is taken. Choose another."
        super().__init__(message, "username")


class InvalidBirthdate(Refusal):
    code = "invalid_birthdate"


class InvalidEmail(Refusal):
    code = "invalid_email"


def name_key(name: str) -> str:
    """The name without its case, width and spacing, for comparing."""
    plain = unicodedata.normalize("NFKC", name.translate(WITHOUT_JOINERS))
    return " ".join(plain.casefold().split())


def read_name(value: object, field: str = "username") -> str:
    name = value.strip() if isinstance(value, str) else ""
    if len(name) <= NAME_LENGTH and can_be_seen(name):
        return name
    raise InvalidUsername(UNFIT_NAME[field].format(NAME_LENGTH), field)


def can_be_seen(name: str) -> bool:
    kinds = {unicodedata.category(c) for c in name.translate(WITHOUT_JOINERS)}
    inked = {kind[0] for kind in kinds} & set("LNPS")
    return bool(inked) and not kinds & UNPRINTABLE and not BLANKS & set(name)


def read_birthdate(value: object) -> date:
    try:
        birthdate = datetime.strptime(str(value).strip(), "%Y-%m-%d").date()
    except ValueError:
        message = "Give a real birthdate as YYYY-MM-DD, such as 1999-02-13."
        raise InvalidBirthdate(message, "birthdate") from None
    if birthdate >= date.today():
        raise InvalidBirthdate("Give a birthdate in the past.", "birthdate")
    return birthdate


def read_email(value: object) -> str:
    email = value.strip() if isinstance(value, str) else ""
    storable = len(email) <= EMAIL_LENGTH and email.isprintable()
    try:
        validate_email(email if storable else "")
    except ValidationError:
        message = "Give an email address, such as me@example.com."
        raise InvalidEmail(message, "email") from None
    return email


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def read_time_zone(value: str) -> str:
    if value in time_zones():
        return value
    raise Refusal(
        f"{quoted(value)} is not a time zone such as Europe/Madrid.",
        "time_zone",
    )
