"""A file's text, cut into hands. Whatever lies between them is dropped."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from poker.rules.history.header import OPENING

MARGIN = r"^[ \t>]*+"  # A forwarded email quotes each line.
FIRST_LINE = re.compile(MARGIN + OPENING.pattern, re.IGNORECASE | re.MULTILINE)
SUMMARY = re.compile(MARGIN + r"\*\*\* SUMMARY \*\*\*", re.MULTILINE)
SEAT_LINES = re.compile(
    rf"{MARGIN}Seat \d+:.*+(?:[\s>]++Seat \d+:.*+)*+", re.MULTILINE
)
VISIBLE = re.compile(r"\S")
# A byte order mark stays inside a file that was joined from several.
TIDIED = {
    "\ufeff": "", "\0": "", "\xa0": " ", "\u202f": " ",
    "\r\r\n": "\n", "\r\n": "\n", "\r": "\n",
}  # fmt: skip


class HandText(NamedTuple):
    file: str
    line: int  # Where it begins, from 1.
    text: str


def split_hands(text: str, file: str = "") -> Iterator[HandText]:
    text, line, counted = _tidy(text), 1, 0
    firsts = (found.start() for found in FIRST_LINE.finditer(text))
    for start, stop in pairwise(chain([0], firsts, [len(text)])):
        for begin, end in _hands_between(text, start, stop):
            line, counted = line + text.count("\n", counted, begin), begin
            yield HandText(file, line, text[begin:end].rstrip())


def _tidy(text: str) -> str:
    for odd, plain in TIDIED.items():
        text = text.replace(odd, plain)
    return text


def _hands_between(
    text: str, start: int, stop: int
) -> Iterator[tuple[int, int]]:
    """The hand at `start`, and any after it that lack their first line."""
    while visible := VISIBLE.search(text, start, stop):
        summary = SUMMARY.search(text, start, stop)
        if not summary and not FIRST_LINE.match(text, start, stop):
            return
        seats = summary and SEAT_LINES.search(text, summary.end(), stop)
        start = seats.end() if seats else stop
        yield visible.start(), start
