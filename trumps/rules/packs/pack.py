"""A Top Trumps pack: named stats, and cards with a value for each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from cardsite.refusals import NotFound, Refusal, quoted
from trumps.rules.packs.numbers import NumberStyle

MIN_CARDS = 2
MAX_CARDS = 2000
MAX_STATS = 12
MAX_NAME_LENGTH = 80
MAX_UNIT_LENGTH = 24
MAX_NOTE_LENGTH = 160
# Room for a star's mass in kilograms, yet far from overflowing a float.
MAX_VALUE = 1e100

Value = int | float | None


class InvalidPack(Refusal):
    """Stats and cards that do not make a playable pack."""

    code = "invalid_pack"


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    unit: str = ""
    lower_wins: bool = False

    def __post_init__(self) -> None:
        _check_name(self.name, "A stat needs a name.")
        _check_length(self.unit, MAX_UNIT_LENGTH)

    @property
    def label(self) -> str:
        """The name as a card shows it: "top_speed" is "Top speed"."""
        words = self.name.replace("_", " ").strip() or self.name
        return words.capitalize() if words.islower() else words

    def strength(self, value: float) -> float:
        """The value turned so that greater is always better."""
        return -value if self.lower_wins else value


@dataclass(frozen=True, slots=True)
class PackCard:
    """A name, and a value or None for each of the pack's stats in order.

    `note` is a line of text, and `picture` the key of a picture. Either is
    empty if the card has none. `shown` has the text of each value that is
    not written as a plain number, such as 5'6", and is empty if all are.
    """

    name: str
    values: tuple[Value, ...]
    note: str = field(default="", kw_only=True)
    picture: str = field(default="", kw_only=True)
    shown: tuple[str, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if not any(self.shown):
            object.__setattr__(self, "shown", ())
        _check_name(self.name, "A card needs a name.")
        _check_length(self.note, MAX_NOTE_LENGTH)
        known = [value for value in self.values if value is not None]
        if not known:
            raise InvalidPack(f"{quoted(self.name)} needs at least one value.")
        if not all(abs(value) <= MAX_VALUE for value in known):
            raise InvalidPack(f"{quoted(self.name)} has too large a value.")

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            data["name"],
            tuple(data["values"]),
            note=data.get("note", ""),
            picture=data.get("picture", ""),
            shown=tuple(data.get("shown", ())),
        )

    def shown_text(self, index: int) -> str:
        """A value's own text, or nothing for a plain number."""
        return self.shown[index] if index < len(self.shown) else ""

    def with_values_at(self, indexes: Collection[int]) -> Self:
        """Only these of its values. One past the end is missing."""
        known = dict(enumerate(self.values))
        values = tuple(map(known.get, indexes))
        return replace(
            self, values=values, shown=(*map(self.shown_text, indexes),)
        )

    def to_data(self) -> dict[str, Any]:
        """Empty extras are left out, so a plain card keeps its 1.0 hash."""
        extras = {
            "note": self.note,
            "picture": self.picture,
            "shown": list(self.shown),
        }
        present = {key: value for key, value in extras.items() if value}
        return {"name": self.name, "values": list(self.values)} | present


class WrittenValue(NamedTuple):
    """A value as a card shows it. Its text is empty if it is missing."""

    text: str
    unit: str = ""


class Lineup(tuple[PackCard, ...]):
    """Cards with their values as an array, to compare them all at once."""

    @classmethod
    def of(cls, cards: Sequence[PackCard]) -> Self:
        return cards if isinstance(cards, cls) else cls(cards)

    @cached_property
    def values(self) -> NDArray[np.float64]:
        """A row for each stat and a column for each card, NaN if missing."""
        return np.array([card.values for card in self], float).T.copy()

    def without(self, places: Collection[int]) -> "Lineup":
        kept = np.ones(len(self), bool)
        kept[np.fromiter(places, int, len(places))] = False
        rest = Lineup(compress(self, kept.tobytes()))
        rest.values = self.values.compress(kept, axis=1)
        return rest


@dataclass(frozen=True)
class Pack:
    name: str
    stats: tuple[Stat, ...]
    cards: tuple[PackCard, ...]
    number_style: NumberStyle = field(
        default=NumberStyle.ENGLISH, kw_only=True
    )
    fewest_cards: ClassVar[int] = MIN_CARDS

    def __post_init__(self) -> None:
        _check_name(self.name, "A pack needs a name.")
        self._check_counts()
        self._check_stats_differ()
        self._check_cards_fit()

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        """The pack that `to_data` described."""
        stats = tuple(Stat(**stat) for stat in data["stats"])
        cards = tuple(map(PackCard.from_data, data["cards"]))
        style = NumberStyle(data.get("number_style", NumberStyle.ENGLISH))
        return cls(data["name"], stats, cards, number_style=style)

    def to_data(self) -> dict[str, Any]:
        """Plain JSON data, with the API's keys."""
        data = {
            "name": self.name,
            "stats": [asdict(stat) for stat in self.stats],
            "cards": [card.to_data() for card in self.cards],
        }
        is_usual = self.number_style is NumberStyle.ENGLISH
        return data if is_usual else data | {"number_style": self.number_style}

    def show(self, card: PackCard, index: int) -> WrittenValue:
        value, unit = card.values[index], self.stats[index].unit
        if value is None:
            return WrittenValue("")
        if text := card.shown_text(index):
            # The text may hold the unit, as £1.2k does.
            has_unit = text.lstrip("-").startswith(unit) or text.endswith(unit)
            return WrittenValue(text, "" if has_unit else unit)
        return WrittenValue(self.number_style.show(value), unit)

    @cached_property
    def lineup(self) -> Lineup:
        return Lineup(self.cards)

    @cached_property
    def uploaded_pictures(self) -> frozenset[str]:
        keys = (card.picture for card in self.cards if card.picture)
        return frozenset(key for key in keys if not is_drawing(key))

    def card_at(self, index: int) -> PackCard:
        if not 0 <= index < len(self.cards):
            raise NotFound("This pack has no such card.")
        return self.cards[index]

    def with_pictures(self, keys: Mapping[int, str]) -> Self:
        """Set pictures by their cards' indexes. An empty key removes one."""
        cards = (
            replace(card, picture=keys[n]) if n in keys else card
            for n, card in enumerate(self.cards)
        )
        return replace(self, cards=tuple(cards)) if keys else self

    def without_pictures(self) -> Self:
        cards = enumerate(self.cards)
        return self.with_pictures({n: "" for n, card in cards if card.picture})

    def keeping_pictures(self, keys: Collection[str]) -> Self:
        """The pack with no uploaded picture but these."""
        gone = self.uploaded_pictures.difference(keys)
        cards = enumerate(self.cards if gone else ())
        return self.with_pictures(
            {n: "" for n, c in cards if c.picture in gone}
        )

    def with_card(self, index: int, card: PackCard | None) -> Self:
        """Replace a card, remove it with None, or add one past the end."""
        put = (card,) if card else ()
        cards = self.cards[:index] + put + self.cards[index + 1 :]
        return replace(self, cards=cards)

    def with_stats(self, stats: Sequence[Stat | None]) -> Self:
        """Replace the stats in place: None removes one, and extras are new."""
        kept = {index: stat for index, stat in enumerate(stats) if stat}
        cards = (card.with_values_at(kept) for card in self.cards)
        return replace(self, stats=tuple(kept.values()), cards=tuple(cards))

    def _check_counts(self) -> None:
        if not 1 <= (count := len(self.stats)) <= MAX_STATS:
            raise InvalidPack(
                f"A pack has 1 to {MAX_STATS} stats, not {count:,}."
            )
        if not self.fewest_cards <= (count := len(self.cards)) <= MAX_CARDS:
            raise InvalidPack(
                f"A pack has {MIN_CARDS} to {MAX_CARDS:,} cards, "
                f"not {count:,}."
            )

    def _check_stats_differ(self) -> None:
        # A move names its stat, in any letter case.
        names = [stat.name.casefold() for stat in self.stats]
        for stat in self.stats:
            if names.count(stat.name.casefold()) > 1:
                raise InvalidPack(f"Two stats are named {quoted(stat.name)}.")

    def _check_cards_fit(self) -> None:
        for card in self.cards:
            if len(card.values) != len(self.stats):
                raise InvalidPack(
                    f"{quoted(card.name)} needs {len(self.stats)} values, "
                    f"one for each stat, but has {len(card.values)}."
                )


class UnfinishedPack(Pack):
    """A pack begun from nothing, until it has the cards for a match."""

    fewest_cards = 0


def is_drawing(picture: str) -> bool:
    """Whether a key is the path of a shipped drawing under `static/`.

    Any other key names an uploaded picture.
    """
    return "/" in picture


def as_value(number: float) -> int | float:
    """A whole number as an integer, so that JSON says 5 and not 5.0."""
    is_whole = abs(number) < 2**53 and float(number).is_integer()
    return int(number) if is_whole else number


def _check_name(name: str, if_blank: str) -> None:
    if not name.strip():
        raise InvalidPack(if_blank)
    _check_length(name, MAX_NAME_LENGTH)


def _check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise InvalidPack(f"{quoted(text)} is over {limit} characters long.")
