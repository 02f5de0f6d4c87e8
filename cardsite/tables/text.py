"""The bytes of a file as text."""

from typing import NamedTuple

from bs4 import UnicodeDammit

from cardsite.refusals import Unreadable


class Text(NamedTuple):
    """A file's text. `encoding` is empty for Unicode, and else a guess."""

    text: str
    encoding: str = ""

    @property
    def warnings(self) -> list[str]:
        return encoding_warnings(self.encoding)


def to_text(data: bytes) -> Text:
    """Any bytes as text: by their BOM, else as UTF-8, else as Windows-1252."""
    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    name = found.original_encoding or "utf-8"
    guess = "" if name.startswith("utf") else name.title()
    return Text(found.unicode_markup or "", guess)


def read_text(data: bytes) -> Text:
    """The text of a file. A picture or the like is refused."""
    found = to_text(data)
    if "\0" in found.text:
        raise Unreadable(
            "This file has NUL characters, so it is not text, or is UTF-16 "
            "without the byte order mark that says so. Save it as CSV (UTF-8) "
            "or as an .xlsx workbook."
        )
    return found


def decode(data: bytes) -> str:
    return read_text(data).text


def encoding_warnings(encoding: str) -> list[str]:
    warning = (
        f"The file is not in Unicode, so it was read as {encoding}. If any "
        "letters look wrong, save it as CSV (UTF-8) and upload it again."
    )
    return [warning] if encoding else []
