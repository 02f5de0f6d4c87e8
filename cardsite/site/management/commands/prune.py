from typing import Any

from cardsite.site.management.base import PlainCommand
from cardsite.site.services.pruning import prune


class Command(PlainCommand):
    help = "Remove guests idle for a year, old retry keys and old sessions."

    def handle(self, **_: Any) -> None:
        for kind, count in prune().items():
            self.stdout.write(f"Removed {kind}: {count}")
