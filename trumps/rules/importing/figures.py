"""The number in one cell, with its unit and anything else around it."""

import re
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from cardsite.tables import number_text
from trumps.rules.importing import notations
from trumps.rules.importing.notations import Notation
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import MAX_VALUE, as_value

MAX_LENGTH = 140
MISSING = re.compile(
    r"(|[-–—?.…]+|#?n\.?/?a\.?|n/d|k\.? ?a\.?|nan|null|none|unknown|not known"
    r"|missing|no data|tb[acd]|unbekannt|inconnue?|desconocid[oa])[*†‡]*",
    re.IGNORECASE,
)
FIGURE_PATTERN = r"""
    (?P<rough>(?:[~≈]|c\.|ca\.?|circa|about|approx\.?)\ ?)?
    (?:(?P<early_era>AD|A\.D\.)\ )?
    (?P<sign>[-+−–])?
    (?:(?P<currency>[A-Z]{0,2}[$€£¥₹]|USD|EUR|GBP|CHF)\ ?(?P<late_sign>[-−])?)?
    (?P<numeral>[.,]?\d(?:[\d.,]|[\ '’](?=\d))*)
    (?:(?:e|\ ?[x×]\ ?10\^)(?P<exponent>[-+]?\d{1,3}))?
    (?P<error>\ ?(?:±|\+/-)\ ?[\d.,]+)?
    (?:\ ?(?P<scale>thousand|million|billion|trillion|bn|BCE?|B\.C\.|AD|CE
       |(?-i:MORE_SCALES))(?!\w))?
    (?:(?P<gap>\ )?(?P<unit>
       (?:[^\W\d_]|[%‰°$€£¥₹"′″])(?:[^\W\d_]|[\ /·°.]){0,20}?
       (?:(?<=[ms])\^?[23])?))?
    (?P<late_error>\ ?±\ ?[\d.,]+)?
    (?P<footnote>\ ?(?:[*†‡]+|(?:\[\w{1,3}\])+))?
"""
# These multiply only where the column shows that they are no units.
ABBREVIATIONS = {
    **dict.fromkeys(["k", "K"], 10**3),
    **dict.fromkeys(["m", "M", "mn", "Mio.", "Mio"], 10**6),
    **dict.fromkeys(["b", "B", "Mrd.", "Mrd", "Md"], 10**9),
    **dict.fromkeys(["T", "tn", "trn"], 10**12),
}
FIGURE, ABBREVIATED_FIGURE = (
    re.compile(FIGURE_PATTERN.replace("MORE_SCALES", more), re.X | re.I)
    for more in ("(?!)", "|".join(map(re.escape, ABBREVIATIONS)))
)
# For each decimal mark, a number with or without thousands marks, which in
# India fall after every second digit.
NUMERALS = {
    ".": re.compile(
        r"(\d*|[1-9]\d{0,2}([, '’])\d{3}(\2\d{3})*|[1-9]\d?(,\d\d)+,\d{3})"
        r"(\.\d*)?"
    ),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '’])\d{3}(\2\d{3})*)(,\d+)?"),
}
SCALES = {
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "bn": 10**9,
    "trillion": 10**12,
    "bc": -1,
    "bce": -1,
    "b.c.": -1,
}
# Accountants write -5 as (5) or 5-.
DEBIT = re.compile(r"\(([$€£]?[\d.,]+)\)|([\d.,]+)-")
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
ANSWERS = {"yes": 1, "true": 1, "no": 0, "false": 0}

Number = int | float


class Note(Enum):
    """What was passed over or worked out to read a cell."""

    ROUGH = auto()
    MARGIN = auto()
    FOOTNOTE = auto()
    DEBIT = auto()
    YEAR_BC = auto()
    COMMA = auto()
    POINT = auto()
    LETTER = auto()
    NO_UNIT = auto()
    MINUTES = auto()


class Figure(NamedTuple):
    """A number, with its value under each decimal mark that fits."""

    readings: dict[str, Number]
    unit: str = ""
    note: Note | None = None
    unit_is_joined: bool = False
    is_scaled: bool = False
    is_year: bool = False
    currency: str = ""  # One that stands before the digits.
    notation: Notation | None = None

    @property
    def letters(self) -> str:
        """What follows the digits, less any currency."""
        return self.unit.removeprefix(self.currency).strip("$€£¥₹ ")

    @property
    def is_ambiguous(self) -> bool:
        return len(set(self.readings.values())) > 1

    @property
    def proven_mark(self) -> str:
        """The decimal mark, if the cell makes sense with only one."""
        return next(iter(self.readings)) if len(self.readings) == 1 else ""

    def value(self, mark: str = ".") -> Number:
        return self.readings.get(mark, next(iter(self.readings.values())))


def is_missing(text: str) -> bool:
    return bool(MISSING.fullmatch(text))


def read_figure(text: str, abbreviated: bool = False) -> Figure | None:
    """The one number that the text states; None for a range, a date, prose."""
    text = text.translate(FULL_WIDTH)
    pattern = ABBREVIATED_FIGURE if abbreviated else FIGURE
    if debit := DEBIT.fullmatch(text):
        figure = _read_plain(f"-{debit[1] or debit[2]}", pattern)
        return figure and figure._replace(note=Note.DEBIT)
    return _read_plain(text, pattern)


def _read_plain(text: str, pattern: re.Pattern[str]) -> Figure | None:
    match = pattern.fullmatch(text) if len(text) <= MAX_LENGTH else None
    if not match or not (readings := _readings(match)):
        return None
    unit = " ".join(filter(None, match.group("currency", "unit"))).strip()
    return Figure(
        readings,
        unit,
        _note(match),
        unit_is_joined=bool(match["unit"]) and not match["gap"],
        is_scaled=_scale(match) > 1,
        is_year=_is_year(match),
        currency=match["currency"] or "",
    )


def read_notation(text: str, notation: Notation) -> Figure | None:
    if (value := notation.read(text)) is None:
        return None
    return Figure(dict.fromkeys(NUMERALS, as_value(value)), notation=notation)


def read_any(text: str) -> Figure | None:
    """A number or, failing that, a value in the first notation that fits."""
    if figure := read_figure(text):
        return figure
    found = notations.notations_of(text)
    return read_notation(text, found[0]) if found else None


def shown_as(text: str, figure: Figure, style: NumberStyle) -> str:
    """What a card shows for a figure's text; nothing for a plain number."""
    is_own = figure.notation or figure.is_scaled or figure.is_year
    is_money = figure.currency and figure.unit == figure.currency
    if is_money and text == figure.currency + number_text(figure.value()):
        return _money(figure.currency, figure.value(), style)
    is_short = len(text) <= notations.MAX_LENGTH
    return (
        text if is_short and (is_own or (is_money and not figure.note)) else ""
    )


def _money(currency: str, amount: Number, style: NumberStyle) -> str:
    """An amount that came unformatted, as a workbook's does: £5.5 is £5.50."""
    digits = style.show(abs(amount)).replace("\u00a0", " ")
    has_one_place = digits[-2:-1] == style.decimal
    return "-" * (amount < 0) + currency + digits + "0" * has_one_place


def read_answer(text: str) -> Figure | None:
    """Yes as 1 and no as 0."""
    value = ANSWERS.get(text.casefold())
    return None if value is None else Figure(dict.fromkeys(NUMERALS, value))


def _readings(match: re.Match[str]) -> dict[str, Number]:
    factor = _factor(match)
    exact = {
        mark: _plain(match["numeral"], mark) * factor
        for mark, pattern in NUMERALS.items()
        if pattern.fullmatch(match["numeral"])
    }
    if _is_year(match) and len(exact) > 1:
        # A year is whole: 30,000 BC is never 30 BC, whatever the sheet's mark.
        exact = dict.fromkeys(exact, max(exact.values(), key=abs))
    if match["exponent"] and len(set(exact.values())) > 1:
        # Scientific notation has no thousands: 2.004E3 is 2004.
        del exact["," if "." in match["numeral"] else "."]
    return {
        mark: as_value(float(value))
        for mark, value in exact.items()
        if abs(float(value)) <= MAX_VALUE
    }


def _is_year(match: re.Match[str]) -> bool:
    return bool(match["early_era"] or match["scale"]) and _scale(match) <= 1


def _factor(match: re.Match[str]) -> Decimal:
    sign = match["sign"] or match["late_sign"] or "+"
    factor = Decimal(_scale(match) if sign == "+" else -_scale(match))
    return factor.scaleb(int(match["exponent"] or 0))


def _scale(match: re.Match[str]) -> int:
    word = match["scale"] or ""
    return SCALES.get(word.lower()) or ABBREVIATIONS.get(word, 1)


def _plain(numeral: str, mark: str) -> Decimal:
    whole, _, fraction = numeral.partition(mark)
    return Decimal("".join(filter(str.isdigit, whole)) + "." + fraction)


def _note(match: re.Match[str]) -> Note | None:
    if _scale(match) < 0:
        return Note.YEAR_BC
    if match["rough"]:
        return Note.ROUGH
    if match["error"] or match["late_error"]:
        return Note.MARGIN
    return Note.FOOTNOTE if match["footnote"] else None
