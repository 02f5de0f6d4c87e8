"""Reads a class list as teachers paste it. No Django.

>>> read_name_list("Class 7B\\n1. Ann\\n2. Sam\\n3. Sam").names
['Ann', 'Sam', 'Sam 2']
"""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import count, takewhile

from cardsite.players.details import NAME_LENGTH, name_key
from cardsite.refusals import Refusal, quoted
from cardsite.tables import split_text

Row = list[str]

MOST_PUPILS = 500
WHOSE = r"((pupil|student|child|learner|legal|preferred)('?s)? ?)?"
FIRST_NAME = re.compile(
    rf"{WHOSE}(first( ?names?)?|(given|fore) ?names?)|preferred name"
)
LAST_NAME = re.compile(rf"{WHOSE}(last( ?names?)?|(family|sur) ?names?)")
HALF = r"(first|last|fore|sur) ?(name)?"
WHOLE_NAME = re.compile(
    rf"{WHOSE}(full ?)?names?|pupils?|students?|(name )?{HALF},? {HALF}"
)
HEADING_ROWS = 8
TITLE = re.compile(
    r"\D:|^#|\b(class list|register|report|roster|average)\b"
    r"|\b(academy|college|school|semester|term|with (dr|miss|mrs?|ms))\b"
    r"|^(exported|generated|printed)\b|^(date|points( possible)?)$"
    r"|^(class|form|grade|group|page|period|room|set|total|year) \S*\d"
    r"|^\d+\w? (pupils|students)|[a-z] 20\d\d\b",
    re.IGNORECASE,
)
BULLET = re.compile(r"^(\d+([.):]|\s+[-–]?)|[-–—*•·▪●○◦☐\uf0b7](?!\d))\s*")
GENDERS = {"f", "m", "female", "male"}
# A mail program's list of recipients: Ann Lee <ann@example.com>; …
ADDRESS = re.compile(r"<[^<>@\s]+@[^<>\s]+>[;,]?")
# Marks of writing direction and soft hyphens, which come unseen with a copy.
UNSEEN = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Layout(StrEnum):
    """What the names on one line are, where no heading says."""

    FIRST_LAST = "first_last"
    LAST_FIRST = "last_first"
    SEPARATE = "separate"
    FIRST_ONLY = "first_only"  # The other cells hold a house, say.

    def names_in(self, parts: Row) -> list[str]:
        if self is Layout.SEPARATE:
            return parts
        if self is Layout.FIRST_ONLY:
            return parts[:1]
        if self is Layout.LAST_FIRST:
            parts = [*parts[1:], *parts[:1]]
        return [" ".join(parts)]


class UnclearLayout(Refusal):
    code = "ambiguous"

    def __init__(self, parts: Row) -> None:
        super().__init__(
            f"{quoted(', '.join(parts))} could be one pupil or several. "
            "Choose the layout, or put headings such as “First name” above "
            "the columns.",
            "layout",
        )
        self.parts = parts


@dataclass(frozen=True)
class NameList:
    names: list[str]  # No two are alike.
    numbered: list[str]  # Those of them that came twice, such as Sam 2.
    skipped: list[str]  # The lines that hold no name, such as a title.

    def is_as_typed(self, text: str) -> bool:
        """Whether `text` was these names, one to a line, and nothing else."""
        lines = text.strip().splitlines()
        return self.names == [" ".join(line.split()) for line in lines]


def read_name_list(text: str, layout: Layout | None = None) -> NameList:
    table = split_text(_as_lines(text))
    titles, headings, body = _split_at_headings(list(filter(None, table.rows)))
    if table.separator == "," and len(headings) > 1:
        _refuse_stray_commas(body, len(headings))
    if not headings:
        titles, body = _split_at_first_entry(body)
        body = _without_genders(body)
    columns = _name_columns(headings) if len(headings) > 1 else []
    lines = [(row, _name_parts(row, columns)) for row in body]
    named = [parts for _, parts in lines if parts]
    skipped = titles + [row for row, parts in lines if not parts]
    layout = layout or _evident_layout(named)
    typed = [name for parts in named for name in layout.names_in(parts)]
    if not 0 < len(typed) <= MOST_PUPILS:
        raise Refusal(f"Give 1 to {MOST_PUPILS} names, one to a line.", "text")
    names = _told_apart(typed)
    numbered = [n for n, was in zip(names, typed, strict=True) if n != was]
    return NameList(names, numbered, [" ".join(row) for row in skipped])


def free_name(name: str, taken: set[str]) -> str:
    """`name`, numbered if its key is among those `taken`."""
    endings = (f" {number}" for number in count(2))
    free = name
    while name_key(free) in taken:
        ending = next(endings)
        free = name[: NAME_LENGTH - len(ending)] + ending
    return free


def _as_lines(text: str) -> str:
    text = ADDRESS.sub("\n", UNSEEN.sub("", text)).strip("\r\n\ufeff")
    lines = text.splitlines()
    if len(lines) > 1:
        return "\n".join(lines)
    # On a single line, semicolons part pupils such as Lee, Ann; Ng, Ben.
    return text.replace(" and ", ", ").replace(";", "\n")


def _split_at_headings(rows: list[Row]) -> tuple[list[Row], Row, list[Row]]:
    """The titles, the row of headings if there is one, and the rest."""
    for index, row in enumerate(rows[:HEADING_ROWS]):
        if _name_columns(row):
            # A printed report repeats these on each page.
            top = rows[: index + 1]
            return top[:-1], row, [one for one in rows if one not in top]
    return [], [], rows


def _split_at_first_entry(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Bare lines are titles if all that follow are numbered or in columns."""
    titles = list(takewhile(_is_bare, rows))
    entries = rows[len(titles) :]
    if len(entries) > len(titles) and not any(map(_is_bare, entries)):
        return titles, entries
    return [], rows


def _is_bare(row: Row) -> bool:
    return len(row) == 1 and "," not in row[0] and not BULLET.match(row[0])


def _without_genders(rows: list[Row]) -> list[Row]:
    """Drop a column of F and M, which would be read as part of a name."""
    columns = enumerate(zip(*rows, strict=False))
    dropped = {
        index
        for index, cells in columns
        if index and len(cells) > 1 and set(map(name_key, cells)) <= GENDERS
    }
    return [[c for i, c in enumerate(r) if i not in dropped] for r in rows]


def _refuse_stray_commas(rows: list[Row], width: int) -> None:
    for row in rows:
        if len(row) > width:
            raise Refusal(
                f"{quoted(', '.join(row))} has more cells than the headings. "
                "Put quotation marks round a name that has a comma.",
                "text",
            )


def _name_columns(headings: Row) -> list[list[int]]:
    """Where the first and last names may be, or else the whole one. The
    name that a pupil prefers comes before their legal one."""
    keys = [name_key(re.sub(r"[_:*()-]", " ", cell)) for cell in headings]
    order = sorted(range(len(keys)), key=lambda i: "preferred" not in keys[i])
    first, last, whole = (
        [index for index in order if kind.fullmatch(keys[index])]
        for kind in (FIRST_NAME, LAST_NAME, WHOLE_NAME)
    )
    given = (first or whole) if last else (whole or first)
    # Last is a surname too, so it is a heading only beside another.
    is_heading = given or "last" not in keys
    return list(filter(None, [given, last])) if is_heading else []


def _name_parts(row: Row, columns: list[list[int]]) -> Row:
    """The row's names or halves of a name, without its other cells."""
    if columns:
        row = [_name_in(row, columns)]
    if TITLE.search(row[0]):
        return []
    cells = [part.strip() for cell in row for part in cell.split(",")]
    parts = [_without_emails(BULLET.sub("", cell)) for cell in cells]
    return list(filter(_could_be_name, parts))


def _name_in(row: Row, columns: list[list[int]]) -> str:
    """Within half of a name, as in Smith, Jr., a comma parts nothing."""
    name = " ".join(_first_filled(row, at) for at in columns).strip()
    return name.replace(",", " ") if len(columns) > 1 else name


def _first_filled(row: Row, columns: list[int]) -> str:
    return next((row[i] for i in columns if i < len(row) and row[i]), "")


def _without_emails(cell: str) -> str:
    return " ".join(word for word in cell.split() if "@" not in word[1:])


def _could_be_name(cell: str) -> bool:
    """Not a number, a date or a class such as 7B."""
    return any(map(str.isalpha, cell)) and not cell[0].isdigit()


def _evident_layout(lines: list[Row]) -> Layout:
    several = [parts for parts in lines if len(parts) > 1]
    if not several or (len(lines) == 1 and len(several[0]) > 2):
        return Layout.SEPARATE
    raise UnclearLayout(several[0])


def _told_apart(names: list[str]) -> list[str]:
    """Number each repeat, past any such number that the list itself has."""
    taken, seen, apart = set(map(name_key, names)), set(), []
    for name in names:
        apart.append(
            free_name(name, taken) if name_key(name) in seen else name
        )
        seen.add(name_key(name))
        taken.add(name_key(apart[-1]))
    return apart
