"""The `cardsite` command: Django's own, with this project's settings."""

import os
import sys

from django.core.management import execute_from_command_line

from cardsite import __version__


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        print(__version__)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    execute_from_command_line()
