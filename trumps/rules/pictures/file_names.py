"""Which card a picture's file is named after."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PureWindowsPath

from cardsite.refusals import Refusal

# What people and file managers add: "07 Owl", "Owl (1)".
NUMBERING = re.compile(r"^\d+[\s._-]+|\s*\(\d+\)$")
ACCENT = re.compile("[\u0300-\u036f]")


class CardNames:
    """Finds a card by its name as typed or, failing that, by its letters."""

    def __init__(self, names: Sequence[str]) -> None:
        self._exact: dict[str, list[int]] = defaultdict(list)
        self._loose: dict[str, list[int]] = defaultdict(list)
        for index, name in enumerate(names):
            self._exact[folded(name)].append(index)
            self._loose[_letters(name)].append(index)

    def index_for(self, file_name: str) -> int:
        stem = PureWindowsPath(file_name).stem  # It knows both slashes.
        found = self._named(stem) or self._named(NUMBERING.sub("", stem))
        if not found:
            raise Refusal("No card has this file’s name.")
        if len(found) > 1:
            raise Refusal("More than one card has this file’s name.")
        return found[0]

    def _named(self, name: str) -> list[int]:
        exact = self._exact.get(folded(name))
        return exact or self._loose.get(_letters(name), [])


def folded(name: str) -> str:
    """A name in one case and one Unicode form, as a Mac uses another."""
    return unicodedata.normalize("NFKD", name.strip()).casefold()


def _letters(name: str) -> str:
    """A name without its accents, spaces and punctuation."""
    plain = ACCENT.sub("", folded(name))
    kept = (c for c in plain if unicodedata.category(c)[0] in "LMN")
    return "".join(kept) or plain
