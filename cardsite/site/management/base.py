from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from cardsite.refusals import Refusal


class PlainCommand(BaseCommand):
    """Says what went wrong in a line, where a traceback would not help."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (Refusal, OSError) as error:
            raise CommandError(error) from error
        except DatabaseError as error:
            raise CommandError(f"The database says: {error}") from error
