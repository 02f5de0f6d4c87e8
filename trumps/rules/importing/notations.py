"""Values that are not written as plain numbers, and what they are worth.

A height counts in feet, a time in its last part (so 22:30 is 1,350 minutes),
a score as a fraction, and 20 July 1969 as 19690720.
"""

import re
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import partial

FEET = r"(?:['’′]|ft\.?|feet|foot)"
INCHES = r"""(?:["”″]|''|’’|in\.?|inch(?:es)?)"""
AMOUNT = r"\d{1,6}(?:[.,]\d{1,3})?"
HEIGHT = re.compile(
    rf"(?P<feet>{AMOUNT}) ?{FEET}"
    rf"(?: ?(?P<inches>(?:1[01]|0?\d)(?:[.,]\d\d?|½)?) ?{INCHES}?)?"
    rf"|(?P<only_inches>{AMOUNT}) ?{INCHES}"
)
CLOCK = re.compile(r"(-?)(\d{1,4}(?::[0-5]\d){1,2})([.,]\d{1,6})?")
HALF_DAY = re.compile(r"(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))? ?([ap])\.?m\.?")
DURATION = re.compile(
    rf"(?:({AMOUNT}) ?h(?:rs?|ours?)? ?)?"
    rf"(?:({AMOUNT}) ?m(?:in(?:ute)?s?)? ?)?"
    rf"(?:({AMOUNT}) ?s(?:ec(?:ond)?s?)?)?"
)
SCORE = re.compile(rf"({AMOUNT}) ?(?:/|out of) ?([1-9]\d{{0,3}})")
STARS = re.compile(r"([★⭐🌟]*)(½?)[☆✩]*")
MONTHS = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
]
DAY, YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>\d{3,4})"
MONTH_NAME = r"(?P<month>[a-z]{3,9})\.?"
PLAIN_DATES = [
    re.compile(r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)"),
    re.compile(r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?(?P<year>\d{4})"),
    re.compile(rf"(?:{DAY}\.?[ -](?:of )?)?{MONTH_NAME},?[ -]{YEAR}"),
    re.compile(rf"{MONTH_NAME} {DAY},? {YEAR}"),
]
DAY_FIRST = re.compile(
    r"(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/](?P<year>\d{4})"
)
MONTH_FIRST = re.compile(
    r"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/](?P<year>\d{4})"
)
MAX_LENGTH = 40
MOST_STARS = 10


class Notation(Enum):
    HEIGHT = auto()
    CLOCK = auto()
    LAP = auto()  # A clock with split seconds, beside which 58.3 is a time.
    DURATION = auto()
    DAY_FIRST = auto()  # Dates. They differ only on the like of 01/02/2024.
    MONTH_FIRST = auto()
    SCORE = auto()
    STARS = auto()

    def read(self, text: str) -> float | None:
        """The value of a text that stands among others in this notation."""
        if not 0 < len(text) <= MAX_LENGTH:
            return None
        return READERS[self](text.casefold().replace("\ufe0f", ""))


DATE_ORDERS = {"day": Notation.DAY_FIRST, "month": Notation.MONTH_FIRST}


def notations_of(text: str) -> list[Notation]:
    """The notations to which a text that is no plain number points."""
    found = [each for each in Notation if each.read(text) is not None]
    if Notation.CLOCK in found:
        is_split = re.search(r":\d\d[.,]", text)
        return [Notation.LAP if is_split else Notation.CLOCK]
    return found


def is_swappable(text: str) -> bool:
    """Whether it is two different dates, as 01/02/2024 is."""
    if not DAY_FIRST.fullmatch(text):
        return False
    readings = {notation.read(text) for notation in DATE_ORDERS.values()}
    return len(readings - {None}) > 1


def _amount(text: str | None) -> float:
    return float((text or "0").replace(",", ".").replace("½", ".5"))


def _height(text: str) -> float | None:
    if not (match := HEIGHT.fullmatch(text)):
        return None
    inches = _amount(match["inches"] or match["only_inches"])
    return (_amount(match["feet"]) * 12 + inches) / 12


def _clock(text: str) -> float | None:
    if match := HALF_DAY.fullmatch(text):
        hour = int(match[1]) % 12 + (12 if match[3] == "p" else 0)
        return hour * 60 + _amount(match[2])
    if not (match := CLOCK.fullmatch(text)):
        return None
    parts = enumerate(reversed(match[2].split(":")))
    total: float = sum(int(part) * 60**place for place, part in parts)
    return (total + _amount(match[3])) * (-1 if match[1] else 1)


def _lap(text: str) -> float | None:
    return _amount(text) if re.fullmatch(AMOUNT, text) else _clock(text)


def _duration(text: str) -> float | None:
    if not (match := DURATION.fullmatch(text)):
        return None
    hours, minutes, seconds = map(_amount, match.groups())
    return hours * 3600 + minutes * 60 + seconds


def _date(slashed: re.Pattern[str], text: str) -> float | None:
    matches = (form.fullmatch(text) for form in (*PLAIN_DATES, slashed))
    if not (match := next(filter(None, matches), None)):
        return None
    year, month = int(match["year"]), _month(match["month"])
    try:
        day = date(year, month, int(match["day"] or 1)).day
    except ValueError:
        return None
    return year * 10_000 + month * 100 + day


def _month(text: str) -> int:
    """A month's number, or 0 for a word that names none."""
    named = (n for n, name in enumerate(MONTHS, 1) if name.startswith(text))
    return int(text) if text.isdigit() else next(named, 0)


def _score(text: str) -> float | None:
    match = SCORE.fullmatch(text)
    # Past its maximum it is something else, such as a season: 2019/20.
    if match and _amount(match[1]) <= int(match[2]):
        return _amount(match[1]) / int(match[2])
    return None


def _stars(text: str) -> float | None:
    if re.fullmatch(AMOUNT, text):
        return _amount(text) if _amount(text) <= MOST_STARS else None
    match = STARS.fullmatch(text.replace(" ", ""))
    # Hollow stars alone may be none out of three, or three.
    if match and (match[1] or match[2]):
        return len(match[1]) + len(match[2]) / 2
    return None


READERS: dict[Notation, Callable[[str], float | None]] = {
    Notation.HEIGHT: _height,
    Notation.CLOCK: _clock,
    Notation.LAP: _lap,
    Notation.DURATION: _duration,
    Notation.DAY_FIRST: partial(_date, DAY_FIRST),
    Notation.MONTH_FIRST: partial(_date, MONTH_FIRST),
    Notation.SCORE: _score,
    Notation.STARS: _stars,
}
