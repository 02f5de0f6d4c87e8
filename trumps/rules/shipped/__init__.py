"""The packs that every site has: a CSV file each, beside this module."""

import csv
from functools import cache
from importlib.resources import files
from uuid import UUID, uuid5

from cardsite.tables import Table
from trumps.rules.importing import Choices, Preview
from trumps.rules.packs.pack import Pack

# By file name, in the order in which they are offered.
SHIPPED = {
    "heroes": "Heroes",
    "solar-system": "The solar system",
    "elements": "The elements",
}
NAMESPACE = UUID("6f1d0c52-9b7e-4a38-8c41-2e5a7d93b0f6")


def shipped_id(key: str) -> UUID:
    """A shipped pack's id, the same on every site so programs can name it."""
    return uuid5(NAMESPACE, key)


def is_shipped(pack: Pack) -> bool:
    """Whether a pack has the name and the contents of a shipped one."""
    keys = (key for key, name in SHIPPED.items() if name == pack.name)
    return any(pack == shipped_pack(key) for key in keys)


@cache
def shipped_pack(key: str) -> Pack:
    text = (files(__name__) / f"{key}.csv").read_text(encoding="utf-8-sig")
    table = Table(list(csv.reader(text.splitlines())), ",")
    return Preview(table, Choices()).pack(SHIPPED[key])
