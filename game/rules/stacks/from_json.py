"""A stack written as JSON, as rows of text."""

import json
import re

from cardsite.tables.table import Rows, collect_rows
from game.rules.stacks.checks import BadStack
from game.rules.stacks.lines import LONE_CARD


def json_rows(text: str) -> Rows:
    """A row for each card; nothing if the text is no array or object."""
    try:
        items = json.loads(
            _unwrapped(text), object_pairs_hook=_without_repeats
        )
    except BadStack:
        raise
    except (ValueError, RecursionError):
        return []
    if isinstance(items, dict):
        items = _items_in(items)
    return collect_rows(_item_rows(items)) if isinstance(items, list) else []


def _unwrapped(text: str) -> str:
    """Without a title, a code fence or a variable's name around it."""
    start, end = re.search(r"[\[{]", text), max(map(text.rfind, "]}")) + 1
    if not start or LONE_CARD.search(f"{text[: start.start()]} {text[end:]}"):
        return text
    return text[start.start() : end]


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(dict(pairs)) < len(pairs):
        raise BadStack("An object in this JSON has the same key twice.")
    return dict(pairs)


def _items_in(mapping: dict[str, object]) -> object:
    """Its one array, or else its positions and cards, either way round."""
    arrays = [value for value in mapping.values() if isinstance(value, list)]
    if len(arrays) > 1 and "cards" not in mapping:
        raise BadStack("This JSON has several arrays. Keep one stack.")
    pairs = [f"{key} {value}" for key, value in mapping.items()]
    return mapping.get("cards", arrays[0] if arrays else pairs)


def _item_rows(items: list[object]) -> Rows:
    if not items or not isinstance(items[0], dict):
        return [[str(item)] for item in items]
    keys = list(items[0])
    return [keys, *(_object_row(item, keys) for item in items)]


def _object_row(item: object, keys: list[str]) -> list[str]:
    if not isinstance(item, dict) or item.keys() != set(keys):
        raise BadStack("The items of the array do not all have the same keys.")
    return ["" if item[key] is None else str(item[key]) for key in keys]
