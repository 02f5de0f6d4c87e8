"""A release's snapshot of what it offers, and what a later one has broken.

A snapshot is a folder of YAML files, one for each module in `offers/`. The
shape of a value says how it may change:

    a: ...              A mapping may gain keys.
    [a, b]              A list may gain items.
    a | b               Alternatives may get fewer: an answer's types, or
                        the inputs that are required.
    (a, b=1)            A signature may gain optional parameters.
    maxLength: 40       A limit may loosen or go.
"""

import ast
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent
ROOT = FOLDER.parents[1]
PARTS = ["api", "answers", "pages", "admin", "python", "commands", "settings"]
RELEASES = sorted(file.parent.name for file in FOLDER.glob("*/api.yaml"))
LIMITS = {
    **dict.fromkeys(["maximum", "maxLength", "maxItems"], max),
    **dict.fromkeys(["minimum", "minLength", "minItems"], min),
}


def file_of(release, part):
    return FOLDER / release / f"{part}.yaml"


def read(release, part):
    return parse(file_of(release, part).read_text("utf-8"))


def parse(text):
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def write(release, part, offer):
    (FOLDER / release).mkdir(exist_ok=True)
    with file_of(release, part).open("x", encoding="utf-8") as to:
        yaml.dump(offer, to, Dumper, default_flow_style=None, **STYLE)


class Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True

    def represent_mapping(self, tag, mapping, flow_style=None):
        """A plain input fits on a line; a call has one."""
        is_short = "is" in mapping and "'keys'" not in repr(mapping)
        has_calls = any(str(it).startswith("(") for it in mapping.values())
        style = False if has_calls else is_short or None
        return super().represent_mapping(tag, mapping, style)


STYLE = {"sort_keys": False, "allow_unicode": True, "width": 79}


def alternatives(names):
    return " | ".join(sorted(set(names)))


def breaks(then, now, where=""):
    """A line for each thing that `then` offered and `now` does not."""
    if type(then) is not type(now):
        yield f"{where} was {then!r}, and is {now!r}"
    elif isinstance(then, dict):
        for key in then:
            yield from _key_breaks(key, then, now, f"{where} > {key}")
    elif isinstance(then, list):
        yield from (f"{where} lost {it!r}" for it in then if it not in now)
    elif not _is_kept(then, now):
        yield f"{where} was {then!r}, and is {now!r}"


def _key_breaks(key, then, now, where):
    if key in LIMITS and isinstance(then[key], int | float):
        limit = now.get(key, then[key])
        if LIMITS[key](limit, then[key]) != limit:
            yield f"{where} was {then[key]}, and is {limit}"
    elif key not in now:
        yield f"{where} is gone"
    else:
        yield from breaks(then[key], now[key], where)


def _is_kept(then, now):
    if then == now or not isinstance(then, str):
        return then == now
    if then.startswith("(") and now.startswith("("):
        return _takes_the_same_calls(then, now)
    return set(now.split(" | ")) <= {"", *then.split(" | ")}


def _takes_the_same_calls(then, now):
    (old_order, old), (new_order, new) = _parameters(then), _parameters(now)
    added = new.keys() - old.keys()
    return (
        new_order[: len(old_order)] == old_order
        and all(name in new and old[name] in {None, new[name]} for name in old)
        and all(new[name] is not None for name in added)
    )


def _parameters(signature):
    """The positional names in order, and each name's default or None."""
    found = ast.parse(f"def f{signature}: ...").body[0].args
    unnamed = [f"/{place}" for place in range(len(found.posonlyargs))]
    order = unnamed + [argument.arg for argument in found.args]
    names = order + [argument.arg for argument in found.kwonlyargs]
    required = [None] * (len(order) - len(found.defaults))
    values = required + found.defaults + found.kw_defaults
    texts = [value and ast.unparse(value) for value in values]
    rest = {"*": found.vararg, "**": found.kwarg}
    stars = {star: "()" for star in rest if rest[star]}
    return order, dict(zip(names, texts, strict=True)) | stars
