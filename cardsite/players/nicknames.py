"""Generated nicknames, such as Merry Otter."""

from collections.abc import Iterable
from random import SystemRandom
from uuid import UUID

MOODS = ["Bold", "Calm", "Keen", "Lucky", "Merry", "Quick", "Sly", "Wise"]
ANIMALS = ["Badger", "Fox", "Hare", "Heron", "Lynx", "Otter", "Owl", "Wren"]
NICKNAMES = [f"{mood} {animal}" for mood in MOODS for animal in ANIMALS]


def at_random() -> str:
    return SystemRandom().choice(NICKNAMES)


def for_id(player_id: UUID) -> str:
    """A player's lasting nickname, numbered so that few share one."""
    rest, index = divmod(player_id.int, len(NICKNAMES))
    return f"{NICKNAMES[index]} {100 + rest % 900}"


def ids_named(typed: str, player_ids: Iterable[UUID]) -> list[UUID]:
    """Those whose lasting nickname was typed. Other text reads no ids."""
    name = " ".join(typed.title().split())
    if name.rpartition(" ")[0] not in NICKNAMES:
        return []
    return [each for each in player_ids if for_id(each) == name]
