"""Moves each match's copy of its pack into a shared snapshot.

It stands alone, since PostgreSQL cannot alter a table in the transaction that
changed its foreign keys.
"""

import json
from hashlib import sha256
from typing import Any

from django.db import migrations


def share(apps: Any, editor: Any) -> None:
    matches = apps.get_model("trumps", "Match").objects
    snapshots = apps.get_model("trumps", "PackSnapshot").objects
    for pk in list(matches.values_list("pk", flat=True)):
        match = matches.filter(pk=pk)
        data = match.values_list("pack_data", flat=True).get()
        digest = sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
        if not snapshots.filter(pk=digest).exists():
            snapshots.create(pk=digest, data=data)
        match.update(snapshot=digest, pack_data=None)


def unshare(apps: Any, editor: Any) -> None:
    snapshots = apps.get_model("trumps", "PackSnapshot").objects
    for snapshot in snapshots.iterator(20):
        snapshot.matches.update(pack_data=snapshot.data)


class Migration(migrations.Migration):
    dependencies = [("trumps", "0004_pack_snapshots")]

    operations = [migrations.RunPython(share, unshare)]
