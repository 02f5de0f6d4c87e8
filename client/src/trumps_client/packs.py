"""Packs: listing, importing, editing and exporting them."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from trumps_client.errors import NotFound
from trumps_client.routes import Json, Routes, build


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    unit: str = ""
    lower_wins: bool = False


@dataclass(frozen=True, slots=True)
class PackCard:
    """`stats` is by name, and leaves out any that the card lacks.

    `shown` has the text of each value that is no plain number, such as
    "22:30", and `picture` is an address. `save` sends neither.
    """

    name: str
    stats: dict[str, float] = field(hash=False)
    note: str | None = field(default=None, compare=False, repr=False)
    picture: str | None = field(default=None, compare=False, repr=False)
    shown: dict[str, str] = field(
        default_factory=dict, compare=False, repr=False
    )

    @classmethod
    def from_json(cls, data: Json, stats: list[Stat]) -> Self:
        pairs = zip(stats, data["values"], strict=True)
        known = {s.name: value for s, value in pairs if value is not None}
        texts = zip(stats, data.get("shown", []), strict=False)
        shown = {stat.name: text for stat, text in texts if text}
        note, picture = data.get("note"), data.get("picture")
        return cls(data["name"], known, note, picture, shown)

    def to_json(self, stats: list[Stat]) -> Json:
        values = [self.stats.get(stat.name) for stat in stats]
        note = {} if self.note is None else {"note": self.note}
        return {"name": self.name, "values": values, **note}


@dataclass(frozen=True, slots=True)
class PackContents:
    name: str
    stats: list[Stat]
    cards: list[PackCard]

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(*_contents(data))


@dataclass(frozen=True, slots=True)
class Pack(PackContents):
    """`warnings` says what an import guessed or left out."""

    id: str
    shared: bool
    link: str
    revision: int
    warnings: list[str]

    @classmethod
    def from_json(cls, data: Json) -> Self:
        stored = data["id"], data["shared"], data["link"], data["revision"]
        return cls(*_contents(data), *stored, data.get("warnings", []))


@dataclass(frozen=True, slots=True)
class PackSummary:
    id: str
    name: str
    size: int
    shipped: bool


@dataclass(frozen=True, slots=True)
class CardBalance:
    name: str
    best_stat: str
    chance: float
    cannot_lose: bool
    cannot_win: bool


PackOrId = Pack | PackSummary | str


class Packs(Routes):
    """Iterates over your packs, newest first, and then the shipped ones."""

    path = "/api/v1/trumps/packs"

    def __iter__(self) -> Iterator[PackSummary]:
        return (build(PackSummary, row) for row in self._read_all())

    def get(self, pack: PackOrId) -> Pack:
        """By id or link: a shipped pack, your own, or a shared one."""
        return Pack.from_json(self._read(pack))

    def named(self, name: str) -> Pack:
        others = []
        for pack in self:
            if pack.name.casefold() == name.casefold():
                return self.get(pack)
            others.append(pack.name)
        message = f"You have no pack named {name!r}. Try: {', '.join(others)}."
        raise NotFound(message, 404, "not_found")

    def upload(self, file: str | Path, **corrections: Any) -> Pack:
        """A pack from CSV, TSV or xlsx.

        Corrections are the route's fields, such as `name`, `name_column`,
        `stats`, `lower_wins`, `decimal` and `transpose`.
        """
        files = {"file": (Path(file).name, Path(file).read_bytes())}
        form = _as_form(corrections)
        return Pack.from_json(self._change("POST", data=form, files=files))

    def save(self, pack: Pack) -> Pack:
        """Store an edited pack. Raises NotNow if it has changed meanwhile."""
        body = {
            "name": pack.name,
            "stats": [asdict(stat) for stat in pack.stats],
            "cards": [card.to_json(pack.stats) for card in pack.cards],
            "revision": pack.revision,
        }
        return Pack.from_json(self._change("PATCH", pack, json=body))

    def set_picture(
        self, pack: PackOrId, index: int, file: str | Path, **crop: float
    ) -> Pack:
        """Put a photo on a card, counting from 0. Crop by x, y and zoom."""
        files = {"file": (Path(file).name, Path(file).read_bytes())}
        route = f"cards/{index}/picture"
        data = self._change("PUT", pack, route, data=crop, files=files)
        return Pack.from_json(data)

    def remove_picture(self, pack: PackOrId, index: int) -> Pack:
        route = f"cards/{index}/picture"
        return Pack.from_json(self._change("DELETE", pack, route))

    def share(self, pack: PackOrId, shared: bool = True) -> Pack:
        """While it is shared, anyone with its `link` can play it."""
        body = {"shared": shared}
        return Pack.from_json(self._change("PATCH", pack, json=body))

    def copy(self, pack: PackOrId) -> Pack:
        return Pack.from_json(self._change("POST", pack, "copies"))

    def delete(self, pack: PackOrId) -> None:
        self._change("DELETE", pack)

    def balance(self, pack: PackOrId) -> list[CardBalance]:
        cards = self._read(pack, "balance")["cards"]
        return [build(CardBalance, card) for card in cards]

    def export(self, pack: PackOrId) -> bytes:
        """A CSV file that imports as the same pack."""
        return self._fetch(pack, "export").content

    def export_zip(self, pack: PackOrId) -> bytes:
        """That file in a zip, with the pack's pictures."""
        return self._fetch(pack, "export/zip").content


def _contents(data: Json) -> tuple[str, list[Stat], list[PackCard]]:
    stats = [build(Stat, stat) for stat in data["stats"]]
    cards = [PackCard.from_json(card, stats) for card in data["cards"]]
    return data["name"], stats, cards


def _as_form(fields: Json) -> Json:
    """A form has no nesting: {"units": {"Mass": "kg"}} is `units.Mass`."""
    form: Json = {}
    for name, value in fields.items():
        if isinstance(value, dict):
            form |= {f"{name}.{key}": text for key, text in value.items()}
        else:
            form[name] = value
    return form
