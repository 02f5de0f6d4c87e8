"""What a column's header says: a name, a unit, and which way wins."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trumps.rules.importing.figures import FULL_WIDTH, is_missing
from trumps.rules.packs.pack import MAX_NAME_LENGTH, MAX_UNIT_LENGTH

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
# How an export writes what would otherwise be guessed wrong.
LITERAL_CORNER = "Name (every row is a card)"
LITERAL = re.compile(r"“(.+)” \((.*)\) \((higher|lower) wins\)")
NAME_WORDS = {"name", "names", "title", "nom", "nombre", "nome", "naam"}
ID_WORDS = {"id", "uuid", "code", "isbn", "sku"}
ID_HEADERS = {"#", "no", "nr", "№", "index", "row", "card no", "card number"}


class Header(NamedTuple):
    name: str
    unit: str = ""
    lower_wins: bool = False
    is_literal: bool = False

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


def read_header(text: str, beneath: Sequence[str] = ()) -> Header:
    """A column's header, with its cells in any header rows `beneath`."""
    if text == LITERAL_CORNER:
        return Header("Name")
    if literal := LITERAL.fullmatch(text[: MAX_NAME_LENGTH * 2]):
        name, unit, direction = literal.groups()
        return Header(name, unit, direction == "lower", is_literal=True)
    return _guess_header(text, beneath)


def _guess_header(text: str, beneath: Sequence[str]) -> Header:
    lines = [
        line[: MAX_NAME_LENGTH * 2].translate(FULL_WIDTH)
        for line in (text, *beneath)
    ]
    name, unit = _split_unit(DIRECTION.sub("", lines[0]).strip())
    unit = unit or next(filter(None, map(_unit_alone, lines[1:])), "")
    lower_wins = _says_lower(DIRECTION.search(lines[0])) or any(
        _says_lower(direction_in(line)) for line in lines[1:]
    )
    return Header(shortened(name, MAX_NAME_LENGTH), unit, lower_wins)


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
