"""The packs that every site has: a CSV file each, beside this module."""

import csv
from functools import cache
from importlib.resources import files
from uuid import UUID, uuid5

from cardsite.tables import Table
from trumps.rules.importing import Choices, Preview
from trumps.rules.packs.pack import Pack, PackCard

# By file name, in the order in which they are offered.
SHIPPED = {
    "heroes": "Heroes",
    "solar-system": "The solar system",
    "elements": "The elements",
    "wild-animals": "Wild animals",
}
# Each card of these has a drawing under `static/`, named after it.
ILLUSTRATED = ("solar-system", "elements", "wild-animals")
NAMESPACE = UUID("6f1d0c52-9b7e-4a38-8c41-2e5a7d93b0f6")


def shipped_id(key: str) -> UUID:
    """A shipped pack's id, the same on every site so programs can name it."""
    return uuid5(NAMESPACE, key)


def is_shipped(pack: Pack) -> bool:
    """Whether a pack has the name and the contents of a shipped one.

    Pictures do not count, since a stored match may be older than they are.
    """
    keys = (key for key, name in SHIPPED.items() if name == pack.name)
    return any(pack.without_pictures() == _figures(key) for key in keys)


@cache
def shipped_pack(key: str) -> Pack:
    pack = _figures(key)
    cards = enumerate(pack.cards if key in ILLUSTRATED else ())
    return pack.with_pictures({n: _drawing(key, card) for n, card in cards})


def with_shipped_drawings(pack: Pack) -> Pack:
    """Give a shipped card back its drawing, which an export leaves out."""
    drawings = {
        (card.name, card.values): card.picture
        for key in ILLUSTRATED
        for card in shipped_pack(key).cards
    }
    found = {
        n: card.picture or drawings.get((card.name, card.values), "")
        for n, card in enumerate(pack.cards)
    }
    return pack.with_pictures({n: key for n, key in found.items() if key})


def _drawing(key: str, card: PackCard) -> str:
    return f"img/packs/{key}/{card.name.lower().replace(' ', '-')}.svg"


@cache
def _figures(key: str) -> Pack:
    text = (files(__name__) / f"{key}.csv").read_text(encoding="utf-8-sig")
    table = Table(list(csv.reader(text.splitlines())), ",")
    return Preview(table, Choices()).pack(SHIPPED[key])
