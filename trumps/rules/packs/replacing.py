"""Replacing a pack's cards, without losing what the caller left unsaid.

A program written before cards had notes and pictures sends only names and
values. So each new card is traced to the old one that it stands for.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from cardsite.refusals import quoted
from trumps.rules.packs.pack import InvalidPack, Pack, PackCard
from trumps.rules.packs.sent_values import with_values_read

CardData = Mapping[str, Any]

# The surest sign first. A card that was renamed still has its values.
LIKENESSES: list[Callable[[CardData], Hashable]] = [
    lambda card: (card["name"], *card["values"]),
    lambda card: card["name"],
    lambda card: tuple(card["values"]),
]


def replaced(pack: Pack, **parts: Any) -> Pack:
    """The pack with any of its name, stats and cards replaced by data."""
    if "cards" in parts:
        read = with_values_read(pack, pack.to_data() | parts)
        parts["cards"] = _completed(read, pack.cards)
    return pack.from_data(pack.to_data() | parts)


def _completed(
    sent: Sequence[CardData], cards: Sequence[PackCard]
) -> list[CardData]:
    """The cards sent, with the note and picture of any that omit them."""
    old = [card.to_data() for card in cards]
    forebears = _forebears(sent, old)
    keys = {_last_part(card.picture): card.picture for card in cards}
    return [
        _extras(forebears.get(place, {})) | _with_picture_key(card, keys)
        for place, card in enumerate(sent)
    ]


def _forebears(
    sent: Sequence[CardData], old: Sequence[CardData]
) -> dict[int, CardData]:
    """By a new card's place, the old card that it stands for."""
    found: dict[int, CardData] = {}
    unclaimed = dict(enumerate(old))
    for likeness in LIKENESSES:
        alike = defaultdict[Hashable, deque[int]](deque)
        for place, card in unclaimed.items():
            alike[likeness(card)].append(place)
        for place, card in enumerate(sent):
            if place not in found and (places := alike[likeness(card)]):
                found[place] = unclaimed.pop(places.popleft())
    return _edited_in_place(sent, unclaimed) | found


def _edited_in_place(
    sent: Sequence[CardData], unclaimed: Mapping[int, CardData]
) -> dict[int, CardData]:
    """Old cards whose place now holds a card with one of their values."""
    return {
        place: card
        for place, card in unclaimed.items()
        if place < len(sent) and _known(card) & _known(sent[place])
    }


def _known(card: CardData) -> set[tuple[int, float]]:
    return {pair for pair in enumerate(card["values"]) if pair[1] is not None}


def _extras(card: CardData) -> dict[str, Any]:
    return {key: card[key] for key in ("note", "picture") if key in card}


def _with_picture_key(card: CardData, keys: Mapping[str, str]) -> Any:
    """A picture is sent as its address, which ends with its key."""
    if "picture" not in card:
        return card
    address = card["picture"]
    if address and not keys.get(_last_part(address)):
        raise InvalidPack(
            f"The picture of {quoted(card['name'])} is not one of this "
            "pack’s. Upload it as a file."
        )
    return {**card, "picture": keys[_last_part(address)] if address else ""}


def _last_part(path: str) -> str:
    return PurePosixPath(path).name
