"""The `cardsite` command: Django's own, with this project's settings."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    execute_from_command_line()
