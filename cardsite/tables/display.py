"""A workbook's value as text, with the unit or clock that its format shows."""

import re
from datetime import datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache

# Three decimals could pass for thousands, as in 1.234; four cannot.
LIKE_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
# One part of a number format. `_x` and `*x` only pad, and brackets hold a
# colour, a condition or, after a dollar sign, a currency.
FORMAT_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]'
    r"|[_*].|\[[^\]]*\]|(?P<code>General|E[-+]|[0#?.,%;@/])|(?P<plain>.)",
    re.IGNORECASE,
)
CURRENCY = re.compile(r"[A-Z]{0,2}[$€£¥₹]|USD|EUR|GBP|CHF")
UNIT = re.compile(r" ?(?:[^\W\d_]|[%‰°$€£¥₹])(?:[^\W\d_]|[ /·°.]){0,20}")
LONGEST_FORMAT = 255


def cell_text(value: object, number_format: str = "") -> str:
    number_format = number_format[:LONGEST_FORMAT]
    if isinstance(value, datetime):
        return _date_text(value, number_format)
    if isinstance(value, time | timedelta):
        return _clock_text(_seconds(value), number_format)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    before, codes, after = _split_format(number_format)
    if "%" in codes:
        return number_text(value * 100) + "%"
    # After the digits a comma divides by 1,000, so `0,"k"` names no unit.
    is_scaled = codes.endswith(",")
    return number_text(value) if is_scaled else with_unit(value, before, after)


def with_unit(number: float, before: str, after: str) -> str:
    """A number with the currency and unit among the text shown around it."""
    currency = CURRENCY.fullmatch(before.strip(" -−("))
    unit = UNIT.fullmatch(re.sub(r"\s+", " ", after).rstrip(" )"))
    parts = (currency and currency[0], number_text(number), unit and unit[0])
    return "".join(filter(None, parts))


def number_text(number: float) -> str:
    """A number written so that no reader can take it for another."""
    # Fifteen digits, as a spreadsheet shows: 0.1 + 0.2 is 0.3.
    text = format(Decimal(f"{number:.15g}"), "f")
    return text + "0" if LIKE_THOUSANDS.fullmatch(text) else text


@lru_cache(maxsize=256)
def _split_format(number_format: str) -> tuple[str, str, str]:
    """The text before the digits, their codes, and the text after them."""
    before = codes = after = ""
    for part in FORMAT_PART.finditer(number_format):
        shown = part[part.lastgroup] if part.lastgroup else ""
        if part["code"] == ";":  # Negative numbers' own format follows.
            break
        if part["code"] and not (after and shown in "./"):
            codes, after = codes + shown, ""
        elif codes:
            after += shown
        else:
            before += shown
    return before, codes, after


def _date_text(moment: datetime, number_format: str) -> str:
    """A date in a spelling that cannot swap its day and its month."""
    if moment.time() != time.min:
        return str(moment)
    if "mmm" in number_format.lower():
        return f"{moment.day} {moment:%b} {moment.year}"
    return moment.date().isoformat()


def _seconds(value: time | timedelta) -> float:
    if isinstance(value, time):
        value = datetime.combine(datetime.min, value) - datetime.min
    return value.total_seconds()


def _clock_text(seconds: float, number_format: str) -> str:
    """A time as 22:30, 1:23.4 or 2:01:09, whichever its format shows."""
    codes = number_format.lower().partition(";")[0]
    places = len(found[1]) if (found := re.search(r"s[.,](0+)", codes)) else 0
    minutes, rest = divmod(round(abs(seconds), places), 60)
    sign = "-" if seconds < 0 else ""
    tail = f":{rest:0{places + 2 + bool(places)}.{places}f}"
    if "h" not in codes:
        return f"{sign}{minutes:.0f}{tail}"
    head = f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}"
    return head + tail if "ss" in codes else head
