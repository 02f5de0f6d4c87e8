from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from cardsite.site.management.base import PlainCommand
from cardsite.site.services.upgrades import upgrade


class Command(PlainCommand, createsuperuser.Command):
    """Django's own, which here also works before the first `serve`."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        upgrade()
        super().handle(*args, **options)
