"""The commands on offer, with their flags, and the Makefile's targets."""

import re
import tomllib
from importlib.util import find_spec
from pkgutil import resolve_name

from django.core.management import (
    BaseCommand,
    get_commands,
    load_command_class,
)

from tests.releases.offers.python import PACKAGES
from tests.releases.snapshots import ROOT, alternatives

# Django's own, which the manual tells people to run.
BORROWED = ["check", "migrate", "runserver"]
RUN_AS_MODULES = ["poker.rules.equity.generated", "trumps_client.__main__"]
VARIES_BY_MACHINE = {"workers"}


def describe():
    scripts = _scripts(ROOT) | _scripts(ROOT / "client")
    return {
        "scripts": [name for name in scripts if callable(scripts[name])],
        "cardsite": dict(_management_commands()),
        "trumps": dict(_click_commands(scripts["trumps"])),
        "make": _makefile(),
        "python -m": [name for name in RUN_AS_MODULES if find_spec(name)],
    }


def _scripts(folder):
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))
    entries = project["project"]["scripts"]
    return {name: resolve_name(entry) for name, entry in entries.items()}


def _management_commands():
    for name, app in sorted(get_commands().items()):
        if app.split(".")[0] in PACKAGES:
            yield name, _arguments(load_command_class(app, name))
        elif name in BORROWED:
            yield name, {}


def _arguments(command):
    shared = {it.dest for it in BaseCommand().create_parser("", "")._actions}
    actions = command.create_parser("", "")._actions
    own = [it for it in actions if it.dest not in shared]
    flags = {flag: _flag(it) for it in own for flag in it.option_strings}
    places = [it for it in own if not it.option_strings]
    required = [
        it.option_strings[0]
        if it.option_strings
        else str(places.index(it) + 1)
        for it in own
        if it.required
    ]
    return {
        "requires": alternatives(required),
        "positions": list(range(1, len(places) + 1)),
        **flags,
    }


def _flag(action):
    described = {"takes a value": action.nargs != 0}
    if action.default is not None and action.dest not in VARIES_BY_MACHINE:
        described["default"] = action.default
    return described


def _click_commands(group):
    for name, command in group.commands.items():
        options = [it.to_info_dict() for it in command.params]
        required = [it["opts"][0] for it in options if it["required"]]
        flags = {flag: _option(it) for it in options for flag in it["opts"]}
        yield name, {"requires": alternatives(required), **flags}


def _option(option):
    known = {it: option[it] for it in ["default", "envvar"] if option[it]}
    return {"takes a value": not option.get("is_flag"), **known}


def _makefile():
    text = (ROOT / "Makefile").read_text("utf-8")
    rules = re.findall(r"^([a-z-]+):.*\n((?:\t.*\n)*)", text, re.MULTILINE)
    return {
        "default": rules[0][0],
        "variables": re.findall(r"^(\w+) \?=", text, re.MULTILINE),
        "targets": [target for target, _ in rules],
        "take ARGS": [target for target, steps in rules if "$(ARGS)" in steps],
    }
