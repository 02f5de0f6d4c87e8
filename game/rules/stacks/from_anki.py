"""Anki's export of notes or cards as plain text, as rows of text."""

import html
import re

from cardsite.tables import split_text
from cardsite.tables.table import Rows, collect_rows

SETTING = re.compile(r"#([a-z ]+):(.*?)\t*(?:\r\n?|\n)")
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
MARKUP = re.compile(r"<[^<>]*>")


def anki_rows(text: str) -> Rows:
    """The notes' fields; nothing if the text lacks Anki's first line."""
    settings, at = {}, 0
    while match := SETTING.match(text, at):
        settings[match[1]], at = match[2], match.end()
    if not (separator := SEPARATORS.get(settings.get("separator", ""))):
        return []
    # Empty lines stand for the settings, so that a fault's line is true.
    notes = "\n" * text.count("\n", 0, at) + text[at:]
    rows = split_text(notes, separator).rows
    return collect_rows(_fields(row, settings) for row in rows)


def _fields(row: list[str], settings: dict[str, str]) -> list[str]:
    """Without the columns of tags, deck, note type and id."""
    extras = [n for name, n in settings.items() if name.endswith(" column")]
    cells = [cell for n, cell in enumerate(row, 1) if str(n) not in extras]
    if settings.get("html") != "true":
        return cells
    return [html.unescape(MARKUP.sub(" ", cell)) for cell in cells]
