"""What a column's header says: a name, a unit, and which way wins."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trumps.rules.importing.figures import FULL_WIDTH, is_missing
from trumps.rules.packs.numbers import NumberStyle
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_UNIT_LENGTH, Stat

DIRECTION = re.compile(
    r"[ ,;:–-]*(?P<open>[(\[])?"
    r"(?:\b(?:(?P<low>low(?:er|est)?|less|fewer|small(?:er|est))"
    r"|high(?:er|est)?|more|bigg(?:er|est)) (?:wins|is better|is best)"
    r"|(?P<down>[↓▼])|[↑▲])(?(open)[)\]])",
    re.IGNORECASE,
)
BARE_DIRECTION = re.compile(
    r"(?P<low>low(er|est)?|min)|high(er|est)?|max", re.IGNORECASE
)
BRACKETED = re.compile(r"(.*?) ?[(\[]((?:[^()\[\]]|\([^()]*\))+)[)\]]")
# Without brackets only a well-known unit can be told from the name's end.
TRAILING_UNIT = re.compile(
    r"(.+?)(?: in |, | / |[ _])"
    r"([kcm]m|[km]g|lbs?|ft|km/h|kph|mph|hp|kW|kcal|[MG]B|°[CF]|[%$€£]"
    r"|(?<= in )(?:[mgsK]|years|days|hours|seconds|met(?:re|er)s|tonnes)"
    r"|(?<=[_,/])[mg]|(?<=[,/] )[mgsK])"
)
# "Population (2023)" says when, and not in what.
YEAR_IN_BRACKETS = re.compile(
    r"(as of )?(1[5-9]|20)\d\d([-–/]\d{2,4})?( est\.?| estimate| census)?",
    re.IGNORECASE,
)
# Among all that brackets can hold, what is surely a unit.
KNOWN_UNIT = re.compile(
    r".*[%°$€£¥₹²³].*|(.*[\d ])?([kcm]?m|[km]?g|s|h|K|lbs?|ft|mph|kph|hp|kW"
    r"|kcal|[MG]B|(year|day|hour|minute|second|met(re|er)|tonne|degree)s)"
    r"(/\w+)?"
)
# How an export writes what would otherwise be guessed wrong.
LITERAL_CORNER = "Name (every row is a card)"
LITERAL_NOTE = "Note (a line of text)"
LITERAL = re.compile(
    r"“(.+)” \((.*)\) \((higher|lower) wins\)(?: \((day|month) first\))?"
)
NOTE_WORDS = {
    *("note", "notes", "description", "fact", "facts", "trivia", "summary"),
    *("about", "bio", "blurb", "caption", "comment", "comments", "text"),
    *("beschreibung", "notiz", "descripción", "descrizione", "remarque"),
}
RANK_WORDS = [["rank"], ["ranking"]]
RANK_HEADERS = {"position", "pos", "place", "seed", "rang", "platz"}
NAME_WORDS = {"name", "names", "title", "nom", "nombre", "nome", "naam"}
ID_WORDS = {"id", "uuid", "code", "isbn", "sku"}
ID_HEADERS = {"#", "no", "nr", "№", "index", "row", "card no", "card number"}


class Header(NamedTuple):
    name: str
    unit: str = ""
    lower_wins: bool = False
    is_literal: bool = False
    date_order: str = ""
    is_rank: bool = False  # Nothing but its name says that lower wins.

    @property
    def says_note(self) -> bool:
        return any(word in NOTE_WORDS for word in _words(self.name)[-1:])

    @property
    def says_name(self) -> bool:
        words = _words(self.name)
        return bool(words) and words[-1] in NAME_WORDS

    @property
    def says_id(self) -> bool:
        words = _words(self.name)
        return " ".join(words) in ID_HEADERS or bool(
            words and (words[-1] in ID_WORDS or words[0] == "unnamed")
        )


def read_header(
    text: str, beneath: Sequence[str] = (), is_export: bool = False
) -> Header:
    """A column's header, with its cells in any header rows `beneath`.

    An export means what it says, so nothing more is read into its headers.
    """
    if text in LITERAL_CORNERS:
        return Header("Name")
    if literal := LITERAL.fullmatch(text[: MAX_NAME_LENGTH * 2]):
        name, unit, direction, order = literal.groups("")
        return Header(name, unit, direction == "lower", True, order)
    header = _guess_header(text, beneath)
    return header if is_export else _read_into(header, [text, *beneath])


def literal_header(stat: Stat, date_order: str) -> str:
    direction = "lower" if stat.lower_wins else "higher"
    order = f" ({date_order} first)" if date_order else ""
    return f"“{stat.name}” ({stat.unit}) ({direction} wins){order}"


def literal_corner(style: NumberStyle) -> str:
    is_usual = style is NumberStyle.ENGLISH
    return LITERAL_CORNER if is_usual else f"{LITERAL_CORNER} ({style})"


LITERAL_CORNERS = {literal_corner(style): style for style in NumberStyle}


def _guess_header(text: str, beneath: Sequence[str]) -> Header:
    lines = [
        line[: MAX_NAME_LENGTH * 2].translate(FULL_WIDTH)
        for line in (text, *beneath)
    ]
    name, unit = _split_unit(DIRECTION.sub("", lines[0]).strip())
    unit = unit or next(filter(None, map(_unit_alone, lines[1:])), "")
    header = Header(shortened(name, MAX_NAME_LENGTH), unit)
    said = [DIRECTION.search(lines[0]), *map(direction_in, lines[1:])]
    return header._replace(lower_wins=any(map(_says_lower, said)))


def _read_into(header: Header, lines: Sequence[str]) -> Header:
    """What people mean by a rank, or by a year in brackets."""
    if YEAR_IN_BRACKETS.fullmatch(header.unit):
        name = shortened(f"{header.name} ({header.unit})", MAX_NAME_LENGTH)
        header = header._replace(name=name, unit="")
    words = _words(header.name.partition("(")[0])
    is_rank = words[-1:] in RANK_WORDS or " ".join(words) in RANK_HEADERS
    if is_rank and not any(map(direction_in, lines)):
        return header._replace(lower_wins=True, is_rank=True)
    return header


def direction_in(text: str) -> re.Match[str] | None:
    text = text[: MAX_NAME_LENGTH * 2]
    return BARE_DIRECTION.fullmatch(text) or DIRECTION.search(text)


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _says_lower(match: re.Match[str] | None) -> bool:
    return match is not None and match.lastgroup in ("low", "down")


def _split_unit(text: str) -> tuple[str, str]:
    match = BRACKETED.fullmatch(text) or TRAILING_UNIT.fullmatch(text)
    if not match or not match[1] or len(match[2]) > MAX_UNIT_LENGTH:
        return text, ""
    return match[1].strip(), match[2].strip().removeprefix("in ")


def _unit_alone(text: str) -> str:
    """A cell in a row of units, as opposed to a description."""
    if match := BRACKETED.fullmatch(text):
        text = match[2]
    is_unit = len(text) <= MAX_UNIT_LENGTH and (match or " " not in text)
    is_other = is_missing(text) or direction_in(text)
    return text if is_unit and not is_other else ""


def _words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return re.findall(r"[^\W_]+|#|№", spaced.casefold())
