"""The Python names on offer: each `__all__`, the manual's and the client's."""

import inspect
from ast import literal_eval
from contextlib import suppress
from dataclasses import is_dataclass
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

PACKAGES = ["cardsite", "game", "poker", "trumps", "trumps_client"]
# What the manual names outside any `__all__`. A module stands for its classes.
IN_THE_MANUAL = [
    "cardsite.command.main",
    "cardsite.refusals.Refusal",
    "cardsite.wsgi.application",
    "game.rules.sorting.algorithm.Algorithm",
    "game.rules.sorting.algorithm.Complexity",
    "game.rules.sorting.algorithms.NAMES",
    "game.rules.sorting.table.Line",
    "game.rules.sorting.table.Table",
    "trumps.rules.bots.BOTS",
    "trumps.rules.bots.Sight",
    "trumps_client.errors",
]
# Objects that callers are handed, whose classes may have any name.
HANDED_OUT = [
    "Card('A', 'S')",
    "Deck(parse_cards('3H'))",
    "Round(Deck(parse_cards('3H')))",
    "Round(Deck(parse_cards('3H'))).record_guess('3H')",
    "PokerHand.best_of(parse_cards('2S 3S 2H 3H 3D'))",
    "calculate_equity(['AhKh', 'QsQd'], '2c 3c 4d 9s').players[0]",
    "plan_equity(['AhKh', 'QsQd'], '2c 3c 4d 9s')",
    "Client().resume('id')",
    "Client().resume('id').matches",
    "Client().resume('id').packs",
    "trumps_client.errors.Refused('No.')",
]
SCOPE = ["trumps_client", "cardsite.cards", "game.rules", "poker.rules"]
# Members that only take or hold internal things.
INTERNAL = {"connection", "job", "kinds", "of_picker", "path"}
PROTOCOLS = {
    "__call__", "__contains__", "__enter__", "__exit__", "__getitem__",
    "__iter__", "__len__", "__lt__",
}  # fmt: skip


def describe():
    exported = {it.__name__: list(it.__all__) for it in _exporting_modules()}
    names = [f"{it}.{name}" for it in exported for name in exported[it]]
    return {
        "__all__": exported,
        "names": dict(_named(sorted({*names, *IN_THE_MANUAL}))),
        "objects": dict(_handed_out()),
        "client results": dict(sorted(_client_results())),
    }


def _exporting_modules():
    for package in PACKAGES:
        root = Path(import_module(package).__file__).parent
        for file in sorted(root.rglob("*.py")):
            if "\n__all__ = " in "\n" + file.read_text("utf-8"):
                parts = file.relative_to(root.parent).with_suffix("").parts
                yield import_module(".".join(parts).removesuffix(".__init__"))


def _named(names):
    for name in names:
        with suppress(ImportError, AttributeError):  # It is reported as gone.
            thing = resolve_name(name)
            yield name, _thing(thing)
            if inspect.ismodule(thing) and name in IN_THE_MANUAL:
                yield from _named(f"{name}.{it}" for it in _classes_in(thing))


def _classes_in(module):
    classes = inspect.getmembers(module, inspect.isclass)
    return [name for name, it in classes if _is_ours(it)]


def _is_ours(thing):
    return str(getattr(thing, "__module__", "")).split(".")[0] in PACKAGES


def _thing(thing):
    if inspect.ismodule(thing):
        return "module"
    if inspect.isclass(thing):
        return _class(thing)
    if inspect.isroutine(thing):
        return _signature(thing)
    is_names = isinstance(thing, dict | tuple | list) and all(
        isinstance(item, str) for item in thing
    )
    return [str(item) for item in thing] if is_names else "value"


def _class(kind):
    if issubclass(kind, Enum):
        return {"members": list(kind.__members__), **_members(kind)}
    described = _members(kind)
    with suppress(ValueError):  # A built-in constructor has no signature.
        described = {"call": _signature(kind), **described}
    if issubclass(kind, Exception):
        described["caught as"] = _catchers(kind)
    return described


def _catchers(kind):
    """The bases that a caller can name. The server's others are internal."""
    return [
        base.__name__
        for base in kind.__mro__[1:-2]
        if base.__module__ in {"builtins", "trumps_client.errors"}
        or base.__name__ == "Refusal"
    ]


def _members(kind, instance=None):
    ours = [base for base in kind.__mro__ if _is_ours(base)]
    names = {*getattr(instance, "__dict__", [])}
    for base in ours:
        names |= {*vars(base), *inspect.get_annotations(base)}
    names -= {*getattr(kind, "__members__", []), *INTERNAL}
    public = sorted(it for it in names if it[0] != "_" or it in PROTOCOLS)
    calls = {it: _method(kind, it) for it in public}
    members = {
        "attributes": [name for name in public if not calls[name]],
        "methods": {name: call for name, call in calls.items() if call},
    }
    return {key: found for key, found in members.items() if found}


def _method(kind, name):
    method = getattr(kind, name, None)
    if inspect.isfunction(method) or inspect.ismethod(method):
        return "()" if name in PROTOCOLS else _signature(method)
    return None


def _signature(function):
    parameters = [
        it.replace(annotation=it.empty, default=_default(it.default))
        for it in inspect.signature(function).parameters.values()
        if it.name != "self"
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def _default(value):
    """A plain value stands for itself, and `...` for any other."""
    if value is inspect.Parameter.empty:
        return value
    try:
        return literal_eval(repr(getattr(value, "value", value)))
    except (SyntaxError, ValueError):
        return ...


def _handed_out():
    scope = {"trumps_client": import_module("trumps_client")}
    for module in SCOPE:
        scope |= vars(import_module(module))
    for source in HANDED_OUT:
        thing = eval(source, scope)
        yield source, _members(type(thing), thing)


def _client_results():
    """The client's other dataclasses, which its calls return."""
    client = import_module("trumps_client")
    for part in ["heroes", "match_state", "matches", "packs", "records"]:
        module = import_module(f"trumps_client.{part}")
        for name in set(_classes_in(module)) - set(client.__all__):
            if is_dataclass(kind := getattr(module, name)):
                yield name, _members(kind)
