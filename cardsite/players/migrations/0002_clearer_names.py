from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace

NAMES = {"RetryKey": "IdempotencyKey", "Usage": "RateLimitCounter"}


def rename_permissions(apps: Apps, schema_editor: object) -> None:
    """Rename the permissions too, so that staff keep what they hold."""
    permissions = apps.get_model("auth", "Permission").objects
    ours = permissions.filter(content_type__app_label="players")
    for old, new in NAMES.items():
        renamed = Replace("codename", Value(old.lower()), Value(new.lower()))
        ours.update(codename=renamed)


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]
    operations = [
        *(migrations.RenameModel(old, new) for old, new in NAMES.items()),
        migrations.AlterModelOptions("RateLimitCounter", {}),
        migrations.RunPython(rename_permissions),
    ]
