from uuid import uuid4

from django.conf import settings
from django.db import migrations, models


def name_the_places(apps, schema_editor):  # type: ignore[no-untyped-def]
    """Each place so far is an account's, so its username is free."""
    places = apps.get_model("classes", "Membership").objects
    for place in places.using(schema_editor.connection.alias):
        place.public_id = uuid4()
        place.name = place.player.username or place.player.nickname
        place.name_key = place.player.username_key or str(place.public_id)
        place.save()


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            "schoolclass",
            "teachers",
            models.ManyToManyField(
                blank=True,
                related_name="classes_taught",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            "membership", "public_id", models.UUIDField(null=True)
        ),
        migrations.AddField(
            "membership",
            "name",
            models.CharField(default="", max_length=64),
            preserve_default=False,
        ),
        migrations.AddField(
            "membership",
            "name_key",
            models.TextField(default="", editable=False),
            preserve_default=False,
        ),
        migrations.AddField(
            "membership",
            "card_code",
            models.CharField(
                editable=False, max_length=14, null=True, unique=True
            ),
        ),
        migrations.AddField(
            "membership",
            "browser",
            models.CharField(blank=True, editable=False, max_length=16),
        ),
        migrations.RunPython(name_the_places, migrations.RunPython.noop),
    ]
